"""Builds one input. Each choice narrows the ranges of the slots that are still open.

Arrays are built a column at a time: all of edges[i][0], then all of edges[i][1]. A draft can still
break a rule that it has no means to aim at, so every one is checked, and some are thrown away.
"""

from __future__ import annotations

import math
from itertools import accumulate
from random import Random
from typing import Any, Sequence

from reference import builders
from reference.constraints.calls import CALLS, to_input
from reference.constraints.ranges import Bound, Range, narrow, nearest, range_of, tightened
from reference.constraints.rules import TREES
from reference.constraints.terms import (
    EVERY, RELATIONS, Measures, Named, Place, Term, column, each_item, evaluate, length_at,
    value_at,
)
from reference.inputs import graphs, styles
from reference.inputs.arranging import ARRANGERS, job_for
from reference.inputs.plan import Plan
from reference.inputs.scalars import choose_scalar, choose_size, even_out
from reference.inputs.styles import Style
from reference.interface import Input

REFILLS = 6  # of rows that must be distinct


class DeadEnd(ValueError):
    """The choices so far leave no value for a slot."""


def with_cell(value: Any, steps: Place, item: Any) -> Any:
    if not steps:
        return item
    items = list(value)
    items[steps[0]] = with_cell(items[steps[0]], steps[1:], item)
    return "".join(items) if isinstance(value, str) else items


class Draft:
    def __init__(self, plan: Plan, random: Random, style: Style) -> None:
        self.plan = plan
        self.rules = plan.rules
        self.random = random
        self.style = style
        self.box = dict(self.rules.box)
        self.named: Named = {}
        self.flat: Named = {}  # the same, with trees as their values alone
        self.columns: dict[Term, list[Any]] = {}  # of the array that is being built
        self.palettes: dict[tuple[Any, ...], Sequence[Any]] = {}
        self.turn = -1

    def build(self) -> Input:
        plan, style = self.plan, self.style
        if style.is_maximal and style.sizing == "even":
            even_out(plan, self.box, style.size)
        sizes = plan.sizes
        if style.sizing.endswith("last"):
            sizes = list(dict.fromkeys([*plan.free_sizes[::-1], *sizes]))
        for slot in plan.free_sizes if style.sizing.startswith("thin") else ():
            if slot != sizes[0]:
                self.fix(slot, int(nearest(2, self.box[slot])))
        for slot in sizes:
            self.fix(slot, choose_size(self.random, style, self.box[slot], slot == sizes[0]))
        for place in plan.arrays:
            self.build_array(place)
        for slot in plan.scalars:
            self.build_scalar(slot)
        return to_input(self.rules.interface, self.named)

    def fix(self, slot: Term, amount: int) -> None:
        if slot in self.plan.remainders:
            divisor, remainder = self.plan.remainders[slot]
            step = max(range_of(divisor, self.box)[0], 1)
            amount -= (amount - remainder) % step
            amount += step if amount < self.box[slot][0] else 0
        if slot.place in self.rules.choices and slot.kind == "value":
            amount = self.random.choice(self.rules.choices[slot.place])
        if slot.kind == "value":
            self.named[slot.place[0]] = self.flat[slot.place[0]] = amount
        self.settle(slot, amount)

    def settle(self, slot: Term, amount: int) -> None:
        if self.box.get(slot) != (amount, amount):
            self.box[slot] = (amount, amount)
            if not narrow(self.box, self.rules.bounds):
                raise DeadEnd

    def build_array(self, place: Place) -> None:
        name = place[0]
        if name == CALLS and self.rules.interface.is_class:
            self.named[name] = self.calls(self.box[length_at(place)][0])
            return
        (value,) = self.values(place, 1)
        for cell, item in self.plan.cells:
            if cell[0] == name:
                value = with_cell(value, cell[1:], item)
        self.named[name] = self.flat[name] = value
        self.columns.clear()
        if self.rules.shapes[name].element in TREES:
            self.named[name] = self.tree(place, value)
        for total in self.plan.totals:
            if total.parts[0].place[0] == name and value:
                self.settle(total, Measures(self.flat).of(total))

    def calls(self, count: int) -> list[str]:
        methods = [method.name for method in self.rules.interface.methods[1:]]
        weights = [self.random.choice((1, 1, 4)) for _ in methods]
        if self.style.is_maximal and self.style.order != "random":  # fill the object up
            later = self.rules.interface.methods[1:]
            weights = [20 if each.answer.element == "void" else 1 for each in later]
        return self.random.choices(methods, weights, k=count)

    def tree(self, place: Place, values: list[int]) -> list[Any]:
        shape = self.style.shape
        height = self.rules.fact("height", place)
        if self.rules.fact("perfect", place):
            values = values[: (1 << (len(values) + 1).bit_length() - 1) - 1]
        if self.rules.fact("complete", place):
            shape = "complete"
        elif height and len(values) > height.detail and shape != "random":
            shape = "complete"
        if self.rules.fact("search tree", place):
            values = sorted(values)
        self.flat[place[0]] = values
        if self.rules.shapes[place[0]].element == "nary-tree":
            return builders.nary_tree(self.random, values, shape)
        return builders.tree(self.random, values, shape)

    def build_scalar(self, slot: Term) -> None:
        name = slot.place[0]
        element = self.rules.shapes[name].element
        if element in ("bool", "char", "double"):
            (self.named[name],) = self.items(slot.place, 1)
            return
        among = self.rules.fact("among", slot.place)
        if among:
            self.fix(slot, self.random.choice(column(self.flat, among.detail)))
            return
        arrays = [
            column(self.flat, each.place) for each in self.plan.slots
            if each.kind == "value" and EVERY in each.place and not self.style.is_maximal
            and each.place[0] in self.flat and each.place not in self.rules.choices
        ]
        items = [item for found in arrays for item in found if type(item) is int]
        turn = self.plan.scalars.index(slot)
        self.fix(slot, choose_scalar(self.random, self.style, self.box[slot], items, turn))

    def values(self, place: Place, count: int) -> list[Any]:
        """`count` values for the place, whatever its shape."""
        if not count:
            return []
        shape = self.rules.shape_at(place)
        if not shape or place in self.rules.choices or not self.rules.is_sequence(place):
            return self.items(place, count)
        if place in self.rules.records:
            fields = [self.values(field, count) for field in self.rules.children(place)]
            rows: list[Any] = list(map(list, zip(*fields)))
        else:
            lengths = self.lengths(place, count)
            items = self.children(place, lengths)
            ends = list(accumulate(lengths))
            rows = [items[start:end] for start, end in zip([0, *ends], ends)]
        for fact in self.plan.arrangements.get(place, ()):
            job = job_for(self.rules, self.random, fact)
            rows = [ARRANGERS[fact.kind](row, job) for row in rows]
        return list(map("".join, rows)) if shape == ("string", 0) else rows

    def lengths(self, place: Place, count: int) -> list[int]:
        slot = length_at(place)
        low, high = self.range_for(slot)
        if not self.style.is_maximal:
            high = min(high, max(self.style.size, low + 2))
        else:
            # The calls of a class share the size, or each would bring a text of the full length.
            share = 10 * self.style.size // count if self.rules.interface.is_class else high
            high = min(high, max(min(self.style.size, share), low))
            if self.style.values != "any" or self.style.order != "random":
                low = high
        lengths = [low] * count if low == high else builders.ints(self.random, count, low, high)
        return self.related(slot, lengths)

    def children(self, place: Place, lengths: list[int]) -> list[Any]:
        """The items of all the arrays at a place, end to end."""
        rules, child, count = self.rules, (*place, EVERY), sum(lengths)
        if not count:
            return []
        if place in self.plan.graphs:
            return self.edges(place, count)
        if rules.fact("parents", place):
            return graphs.parents(self.random, self.style, count)
        if shuffle := rules.fact("shuffle", child):
            return builders.shuffled(self.random, column(self.flat, shuffle.detail))
        if rules.fact("distinct within", child) and not rules.fact("distinct", child):
            return [item for length in lengths for item in self.items(child, length, True)]
        if not (rules.fact("distinct", child) and rules.is_sequence(child)):
            return self.values(child, count)
        found: dict[Any, Any] = {}
        style = self.style
        for _ in range(REFILLS):
            found |= {tuple(row): row for row in self.values(child, count - len(found))}
            if len(found) == count:
                self.style = style
                return list(found.values())
            self.columns.clear()
            self.palettes.clear()
            wider = self.style.spread * 3 + count
            self.style = style._replace(spread=wider, order="random", values="near")
        raise DeadEnd

    def edges(self, place: Place, count: int) -> list[Any]:
        ends = [value_at((*place, EVERY, side)) for side in (0, 1)]
        (low, high), (other_low, other_high) = map(self.range_for, ends)
        nodes = min(low, other_low), max(high, other_high)
        pairs = graphs.edges(self.rules, self.random, self.style, place, count, nodes)
        for side, end in enumerate(ends):
            self.columns[end] = [pair[side] for pair in pairs]
        for field in self.rules.children((*place, EVERY))[2:]:
            for pair, item in zip(pairs, self.values(field, len(pairs))):
                pair.append(item)
        return pairs

    def range_for(self, slot: Term) -> Range:
        low, high = self.box[slot]
        if low > high:
            raise DeadEnd
        return low, high

    def items(self, place: Place, count: int, is_distinct: bool = False) -> list[Any]:
        """A column of single numbers, characters or choices."""
        rules, random, style = self.rules, self.random, self.style
        slot, shape = value_at(place), rules.shape_at(place)
        self.turn += 1
        is_distinct = is_distinct or bool(rules.fact("distinct", place))
        choices = [False, True] if shape == ("bool", 0) else rules.choices.get(place)
        if among := rules.fact("among", place):
            choices = list(dict.fromkeys(column(self.flat, among.detail)))
        if choices is not None and is_distinct:
            items = random.sample(choices, count)
        elif choices is not None:
            key = tuple(choices)
            if key not in self.palettes:
                self.palettes[key] = styles.palette(random, style, choices)
            few = self.palettes[key]
            items = random.choices(few, k=count) if len(few) > 1 else [few[0]] * count
            other = choices[-1] if items[0] == choices[0] else choices[0]
            items = styles.in_order(style, items, other)
        elif is_distinct:
            items = styles.distinct_numbers(random, style, count, self.range_for(slot), self.turn)
            if style.pool:
                pooled = styles.with_pool(random, style, items, self.range_for(slot))
                items = list(dict.fromkeys(pooled + items))[:count]
            if style.order in ("rising", "falling"):
                items = styles.in_order(style, items, None)
        else:
            low, high = self.range_for(slot)
            items = styles.numbers(random, style, count, (low, high), self.turn)
            items = styles.with_pool(random, style, items, (low, high))
            items = styles.in_order(style, items, high if items[0] == low else low)
        if shape == ("double", 0):
            fractions = (random.choice((0, 0.25, 0.5, 0.1)) for _ in items)
            return [float(nearest(a + b, self.box[slot])) for a, b in zip(items, fractions)]
        return self.related(slot, items)

    def related(self, slot: Term, items: list[Any]) -> list[Any]:
        """Moves the items that break a comparison with a column which is already there."""
        known = []
        for bound in self.plan.item_bounds.get(slot, ()):
            try:
                known.append((bound, evaluate(bound.limit, self.read)))
            except KeyError:
                continue  # the later column will see to it
        for bound, limits in known:
            holds = RELATIONS[bound.relation]
            pairs = zip(items, each_item(limits))
            items = [a if holds(a, b) else self.moved(bound, a, b) for a, b in pairs]
        if slot in self.plan.remainders and EVERY in slot.place:
            divisor, remainder = self.plan.remainders[slot]
            step, low = max(range_of(divisor, self.box)[0], 1), self.box[slot][0]
            items = [item - (item - remainder) % step for item in items]
            items = [item + step if item < low else item for item in items]
        if self.rules.fact("uneven", slot.place) and slot in self.box:
            for at in range(1, len(items)):
                if items[at] == items[at - 1]:
                    items[at] = self.moved(Bound(slot, "!=", slot), items[at], None)
        if EVERY not in slot.place and len(slot.place) > 1 and slot in self.box:
            self.settle(slot, items[0])
        self.columns[slot] = items
        return items

    def moved(self, bound: Bound, item: int, limit: Any) -> int:
        low, high = self.box[bound.slot]
        if bound.relation == "!=":
            return int(item + 1 if item < high else max(item - 1, low))
        low, high = tightened((low, high), bound.relation, (limit, limit))
        if low >= high:
            return int(low)
        # Reflected in the limit, so that it stays near the items of its style.
        distance = math.ceil(abs(limit - item)) % (high - low + 1)
        return int(low + distance if ">" in bound.relation else high - distance)

    def read(self, slot: Term) -> Any:
        if slot.kind == "index":
            return list(range(self.box[length_at(slot.place[:1])][0]))
        if slot in self.columns:
            return self.columns[slot] if EVERY in slot.place else self.columns[slot][0]
        if slot.kind == "length" and len(slot.place) == 1:
            return self.box[slot][0]
        return Measures(self.flat)[slot]
