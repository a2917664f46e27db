"""A whole set of inputs: many small ones, a few larger, and a handful of maximal ones."""

from __future__ import annotations

import gc
import math
from itertools import product
from random import Random
from typing import Callable, Iterator, NamedTuple, Optional

from reference.builders import TREE_SHAPES
from reference.constraints import Rules
from reference.constraints.limits import MOST_VALUES
from reference.constraints.rules import MISFITS
from reference.inputs.draft import Draft
from reference.inputs.plan import Plan
from reference.inputs.scalars import CHEAP, TIGHT, cheap_limit
from reference.inputs.sizes import size_of
from reference.inputs.styles import Style
from reference.interface import Input

Valid = Optional[Callable[[Input], bool]]
WANTED = 215  # besides the maximal ones
MOST_DRAFTS = 2500
MOST_DRAFTS_FOR_VALID = 12_000  # a user's valid() may turn down nearly all
TINY = 12
LARGER = (20, 30, 45, 65, 100)
FULL = 2**63
MAXIMAL = (
    Style(FULL, "any", scalars="middle"),
    Style(FULL, "top", 1, shape="left", scalars="top"),
    Style(FULL, "any", order="rising", shape="right", scalars="below top", sizing="first"),
    Style(FULL, "any", order="falling", shape="complete", scalars="any", sizing="last"),
    Style(FULL, "apart", 1, shape="zigzag", scalars="bottom"),
    Style(FULL, "near", 1, order="last differs", shape="left", scalars="middle"),
)
VALUES = ("near",) * 7 + ("edges", "edges", "top", "bottom", "any", "any", "apart")
ORDERS = ("random",) * 9 + ("rising", "falling", "mirrored", "alternating", "last differs")


class Generated(NamedTuple):
    values: Input
    is_maximal: bool


def small_styles(plan: Plan, random: Random) -> Iterator[Style]:
    """The corners first, and then at random without end."""
    for size in (0, 1, 2, 3):
        for values in ("near", "bottom", "top", "apart"):
            yield Style(size, values, 1)
    for size in (TINY, *LARGER[::2]):
        yield Style(fitted(plan, size), "top", 1, shape="left")
    for size in LARGER:
        yield random_style(random, fitted(plan, size))
    while True:
        yield random_style(random, fitted(plan, random.randint(1, random.choice((5, 8, TINY)))))


def fitted(plan: Plan, size: int) -> int:
    return min(size, math.isqrt(size) + 2) if plan.is_nested else size


def random_style(random: Random, size: int) -> Style:
    return Style(
        size=size,
        values=random.choice(VALUES),
        spread=random.choice((2, 2, 3, 3, 4, 6, 10, 20, 100)),
        order=random.choice(ORDERS),
        shape=random.choice(("random", "random", "random", *TREE_SHAPES)),
    )


class Collection:
    def __init__(self, rules: Rules, random: Random, valid: Valid) -> None:
        self.rules = rules
        self.plan = Plan(rules)
        self.random = random
        self.valid = valid
        self.seen = set(map(repr, rules.examples))
        self.small: list[Input] = []
        self.maximal: list[Input] = []

    def draft(self, style: Style) -> Input | None:
        try:
            return Draft(self.plan, self.random, style).build()
        except MISFITS:
            return None

    def is_allowed(self, values: Input) -> bool:
        return self.rules.holds(values) and (not self.valid or self.valid(values))

    def offer(self, values: Input | None) -> bool:
        """Whether it was new."""
        key = repr(values)
        if values is None or key in self.seen:
            return False
        self.seen.add(key)
        if self.is_allowed(values):
            self.small.append(values)
        return True

    def add_small(self) -> None:
        lengths = [self.rules.box[slot] for slot in self.plan.sizes if slot.kind == "length"]
        cheap = max(map(cheap_limit, lengths), default=FULL)
        repeats = 0
        drafts = range(MOST_DRAFTS_FOR_VALID if self.valid else MOST_DRAFTS)
        for _, style in zip(drafts, small_styles(self.plan, self.random)):
            if len(self.small) >= WANTED:
                break
            # When the small inputs run out, larger ones make up the number.
            growth = repeats // (20 if lengths else 1)
            size = min(style.size + growth, LARGER[-1]) if lengths else style.size + growth
            size = min(size, cheap + growth // 4)
            values = self.draft(style._replace(size=size, spread=style.spread + growth))
            repeats += values is not None and not self.offer(values)

    def add_every_one(self) -> bool:
        """Takes all the inputs there are, if they are a few whole numbers."""
        plan = self.plan
        if plan.arrays or any(shape.element != "int" for shape in self.rules.shapes.values()):
            return False
        ranges = [self.rules.box[slot] for slot in plan.slots if slot.place[0] in self.rules.shapes]
        if math.prod(high - low + 1 for low, high in ranges) > WANTED + len(MAXIMAL):
            return False
        for values in product(*(range(low, high + 1) for low, high in ranges)):
            self.offer(list(values))
        return True

    def add_maximal(self) -> None:
        for style in MAXIMAL:
            style = style._replace(is_maximal=True)
            for attempt in range(6):
                values = self.draft(style)
                if values is not None and self.is_allowed(values):
                    is_new = values not in self.maximal and values not in self.rules.examples
                    self.maximal += [values] if is_new else []
                    break
                # Rules that are only met by chance are met more often by fewer, random values.
                largest = max((self.rules.box[slot][1] for slot in self.plan.sizes), default=0)
                size = min(style.size, largest, MOST_VALUES) // (2 + 2 * attempt)
                style = style._replace(size=size, values="any", order="random", scalars="any")

    def sort_out_scalars(self) -> None:
        """With no array, it is the size of the numbers that makes an input costly."""
        everything = self.small + [each for each in self.maximal if each not in self.small]
        largest = max(map(size_of, everything), default=0)
        if largest <= 2 * TIGHT and len(self.rules.shapes) == 1:
            # Under so low a bound, each step up may double the work.
            cheap = max(largest * 2 // 3 if largest <= TINY else min(largest // 2, 20), 4)
            costly = [values for values in everything if size_of(values) > cheap]
        else:
            costly = [each for each in self.maximal if size_of(each) > min(largest // 4, CHEAP)]
        self.small, self.maximal = everything, sorted(costly, key=size_of)


def generate(rules: Rules, random: Random, valid: Valid = None) -> list[Generated]:
    collection = Collection(rules, random, valid)
    was_collecting = gc.isenabled()
    gc.disable()  # it would walk the long arrays again and again, and nothing here is cyclic
    try:
        if not collection.add_every_one():
            collection.add_small()
        collection.add_maximal()
    finally:
        if was_collecting:
            gc.enable()
    if not collection.plan.arrays:
        collection.sort_out_scalars()
    maximal = collection.maximal
    small = [values for values in collection.small if values not in maximal]
    small.sort(key=lambda values: (size_of(values), len(repr(values))))
    return [Generated(each, False) for each in small] + [Generated(each, True) for each in maximal]
