"""The batches of small inputs. Each is a list of JSON texts, in the order in which to run them."""

from __future__ import annotations

import math
from itertools import product
from random import Random
from typing import Iterator

from reference.builders import TREE_SHAPES
from reference.inputs import special
from reference.inputs.collection import Collection, Source
from reference.inputs.mutation import with_digits
from reference.inputs.scalars import cheap_limit
from reference.inputs.sizes import size_of
from reference.inputs.styles import Style
from reference.interface import Input
from reference.parallel import Child

FIRST, LEAST_DENSE, MOST_DENSE, VARIED = 215, 5200, 10_000, 3000
DENSE_TEXT = 150_000  # more than LEAST_DENSE are made while they are this short together
TRIES_FOR_EACH, TRIES_FOR_FIRST, TRIES_AT_ONCE = 2, 1200, 20
TOP_UPS, TRIES_FOR_TOP_UP, LEAST_GAIN = 10, 1000, 50
MUTANT_SHARE = 0.6  # against 1 for drafts
TINY = 12
CROWDED_SHARE = 0.4  # about as many items as values to draw from: rare faults need such a mix
LARGER = (20, 30, 45, 65, 100)
LONGEST_TABLE = 5000  # a constant up to this may be the length of one

VALUES = ("near",) * 8 + ("edges", "edges", "top", "bottom", "any", "any", "apart", "ends")
PATTERNS = ("rising", "falling", "mirrored", "alternating", "last differs", "blocks")
ORDERS = ("random",) * 10 + PATTERNS


def random_style(random: Random, size: int) -> Style:
    return Style(
        size=size,
        values=random.choice(VALUES),
        spread=random.choice((2, 3, 3, 4, 5, 6, 8, 10, 10, 20, 100)),
        order=random.choice(ORDERS),
        shape=random.choice(("random", "random", "random", *TREE_SHAPES)),
    )


class SmallInputs(Collection):
    def __init__(self, source: Source, seed: int) -> None:
        super().__init__(source, seed)
        lengths = [slot for slot in self.plan.sizes if slot.kind == "length"]
        self.lengths = [self.rules.box[slot] for slot in lengths if slot in self.rules.box]
        self.cheap = max(map(cheap_limit, self.lengths), default=special.LARGEST)
        self.parents = [each for each in self.rules.examples if size_of(each) <= LARGER[-1]]

    def fitted(self, size: int) -> int:
        if self.rules.interface.is_class:
            return size
        return min(size, math.isqrt(size) + 2) if self.plan.is_nested else size

    def tiny_style(self) -> Style:
        size = self.random.randint(1, self.random.choice((5, 8, TINY)))
        if self.rules.interface.is_class:  # it takes a few calls to build a state up
            size *= self.random.choice((1, 2, 3))
        if self.random.random() < CROWDED_SHARE:
            size = self.random.randint(4, 9)
            return Style(self.fitted(size), spread=self.random.randint(3, size + 1))
        return random_style(self.random, self.fitted(size))

    def corners(self) -> Iterator[Style]:
        for size in (0, 1, 2, 3):
            for values in ("near", "bottom", "top", "apart"):
                yield Style(size, values, 1)
        for size in (TINY, *LARGER[::2]):
            yield Style(self.fitted(size), "top", 1, shape="left")
        for size in LARGER:
            yield random_style(self.random, self.fitted(size))

    def grown(self, style: Style) -> Style:
        """When the small inputs run out, larger ones make up the number."""
        if not self.lengths:
            size = min(style.size + self.repeats, LARGER[-1])
            return style._replace(size=size, spread=style.spread + self.repeats)
        growth = self.random.randint(0, self.repeats // (20 + len(self.texts) // 10))
        size = min(style.size + growth, LARGER[-1], self.cheap + growth // 4)
        return style._replace(size=size, spread=style.spread + growth)

    def candidate(self, way: str) -> Input | None:
        random = self.random
        if way == "mutant":
            is_example = self.parents and (not self.inputs or random.random() < 0.25)
            parents = self.parents if is_example else self.inputs
            return self.modest(self.mutated(random.choice(parents))) if parents else None
        style = self.grown(self.tiny_style())
        return self.drawn(style.size) if way == "drawn" else self.draft(style)

    def fill(self, wanted: int, tries: int, mutant_share: float) -> None:
        """A way that seldom gives a new input is seldom tried."""
        shares = {"draft": self.source.can_draft, "drawn": 2 * bool(self.source.draw)}
        ways = {way: share for way, share in (shares | {"mutant": mutant_share}).items() if share}
        tried, kept = dict.fromkeys(ways, 1), dict.fromkeys(ways, 1)
        for _ in range(tries // TRIES_AT_ONCE + 1 if ways else 0):
            weights = [share * kept[way] / tried[way] for way, share in ways.items()]
            for way in self.random.choices(list(ways), weights, k=TRIES_AT_ONCE):
                if len(self.texts) >= wanted:
                    return
                tried[way] += 1
                kept[way] += self.offer(self.candidate(way))

    def top_up(self, wanted: int) -> None:
        """Goes on where most tries give an input that is known or forbidden."""
        for _ in range(TOP_UPS):
            before = len(self.texts)
            self.fill(wanted, TRIES_FOR_TOP_UP, MUTANT_SHARE)
            if len(self.texts) - before < LEAST_GAIN:
                return

    def modest(self, values: Input | None) -> Input | None:
        """Mutants of mutants would grow without end."""
        if values is None or self.rules.interface.is_class:
            return values
        longest = max(len(each) if isinstance(each, (list, str)) else 0 for each in values)
        return values if longest <= min(self.cheap, 3 * TINY) else None

    def add_every_one(self, most: int) -> bool:
        """Takes all the inputs there are, if they are a few whole numbers."""
        plan, shapes = self.plan, self.rules.shapes
        if not self.source.can_draft or plan.arrays or {*shapes.values()} != {("int", 0)}:
            return False
        ranges = [self.rules.box[slot] for slot in plan.slots if slot.place[0] in shapes]
        if math.prod(high - low + 1 for low, high in ranges) > most:
            return False
        for values in product(*(range(low, high + 1) for low, high in ranges)):
            self.offer(list(values))
        return True

    def add_pooled(self, numbers: list[int], rounds: int) -> None:
        """Each number with its neighbours: in every place at once, here and there, and as text."""
        ranges = [within for slot, within in self.ranges if slot.kind == "value"]
        alphabets = [set(each) for each in self.rules.choices.values()]
        for pool in special.pools(numbers):
            if any(low <= pool[2] and pool[0] <= high for low, high in ranges):
                mixes = [(pool, 0.3), (pool, 0.7), ((pool[1],), 0.4)] * rounds
                for chosen, share in (*(((each,), 1.0) for each in pool), *mixes):
                    style = self.grown(self.tiny_style())
                    self.offer(self.draft(style._replace(pool=chosen, pool_share=share)))
            for digits in (f"{each:{base}}" for each in pool for base in "db"):
                is_binary = set(digits) <= set("01")
                if any({*digits} <= each and ("2" in each) != is_binary for each in alphabets):
                    for is_alone in (True, False):
                        if values := self.drawn(3) or self.draft(self.tiny_style()):
                            kept = int(self.rules.interface.is_class)  # the names of its calls
                            values[kept:] = with_digits(values[kept:], digits, is_alone)
                            self.offer(self.in_range(values))


def first(source: Source, seed: int) -> list[Input]:
    small = SmallInputs(source, seed)
    if not small.add_every_one(FIRST):
        for style in small.corners():
            small.offer(small.draft(small.grown(style)))
        small.fill(FIRST, TRIES_FOR_FIRST, 0)
        small.fill(FIRST, TRIES_FOR_FIRST, 1)  # where few drafts are valid, their mutants may be
    return small.inputs


def dense(source: Source, seed: int) -> list[str]:
    def filled(small: SmallInputs, share: float) -> list[str]:
        least, most = int(share * LEAST_DENSE), int(share * MOST_DENSE)
        small.fill(least, TRIES_FOR_EACH * max(least - len(small.texts), 0), MUTANT_SHARE)
        small.top_up(least)
        text = sum(map(len, small.texts))
        if len(small.texts) >= least and text * most <= share * DENSE_TEXT * len(small.texts):
            small.fill(most, TRIES_FOR_EACH * (most - len(small.texts)), MUTANT_SHARE)
        return small.texts

    small = SmallInputs(source, seed)
    if not small.add_every_one(MOST_DENSE):
        other_half = Child(lambda: filled(SmallInputs(source, seed + 1), 0.5))
        filled(small, 0.5)
        small.texts += [text for text in other_half.lines() if text not in small.seen]
        small.seen.update(small.texts)
        filled(small, 1)
    return sorted(small.texts, key=len)


def around_numbers(source: Source, seed: int, numbers: list[int], are_sizes: bool) -> list[str]:
    small = SmallInputs(source, seed)
    small.add_pooled(numbers, rounds=3 if are_sizes else 1)
    longest = min(max((high for _, high in small.lengths), default=0), LONGEST_TABLE)
    for pool in special.pools(numbers if are_sizes else []):
        for size in (each for each in pool if 0 < each <= min(longest, small.cheap)):
            style = Style(size, "any", is_maximal=True, scalars="bottom", sizing="thin first")
            small.offer(small.draft(style))
    return sorted(small.texts, key=len)


def varied(source: Source, seed: int, rare: list[Input]) -> list[str]:
    """Mutants of the inputs whose answers are rare, and of the examples."""
    small = SmallInputs(source, seed)
    parents = [*small.parents, *rare]
    for _ in range(2 * VARIED if parents else 0):
        small.offer(small.modest(small.mutated(small.random.choice(parents))))
        if len(small.texts) == VARIED:
            break
    return small.texts
