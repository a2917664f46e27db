"""Works out the range that the comparisons leave to each slot, as other slots become known."""

from __future__ import annotations

import math
from typing import Any, Iterable, Iterator, NamedTuple

from reference.constraints.terms import (
    EVERY, HUGE, MIRRORED, OPERATIONS, Comparison, Term, combine, count_of, depth_of, length_at,
    number, unknowns,
)

Range = tuple[Any, Any]
Box = dict[Term, Range]
ANYTHING = (-HUGE, HUGE)
ROUNDS = 6  # a < b < a would otherwise creep on for ever


class Bound(NamedTuple):
    """A comparison solved for one slot."""

    slot: Term
    relation: str
    limit: Term
    # What is said of items says nothing of other slots while these lengths may be 0.
    unless_empty: tuple[Term, ...] = ()


def solve_for(side: Term, relation: str, limit: Term) -> Iterator[Bound]:
    """Undoes the operations of `side`. Pages only multiply and divide by what is positive."""
    if side.kind in ("value", "length"):
        yield Bound(side, relation, limit)
    elif side.kind in ("+", "*"):
        inverse = "-" if side.kind == "+" else "/"
        for part, other in (side.parts, side.parts[::-1]):
            if other != number(0):
                yield from solve_for(part, relation, combine(inverse, limit, other))
    elif side.kind == "-":
        first, second = side.parts
        yield from solve_for(first, relation, combine("+", limit, second))
        yield from solve_for(second, MIRRORED[relation], combine("-", first, limit))
    elif side.kind == "/":
        yield from solve_for(side.parts[0], relation, combine("*", limit, side.parts[1]))
    elif side.kind == "abs" and "<" in relation:
        yield from solve_for(side.parts[0], relation, limit)
        yield from solve_for(side.parts[0], MIRRORED[relation], combine("-", number(0), limit))
    elif (side.kind, relation[0]) in (("min", ">"), ("floor", ">"), ("max", "<")):
        for part in side.parts:
            yield from solve_for(part, relation, limit)


def bounds_of(comparison: Comparison) -> Iterator[Bound]:
    left, relation, right = comparison
    for bound in (*solve_for(left, relation, right), *solve_for(right, MIRRORED[relation], left)):
        others = list(unknowns(bound.limit))
        if bound.slot not in others:
            deeper = [each.place for each in others if depth_of(each) > depth_of(bound.slot)]
            arrays = tuple(length_at(place[: place.index(EVERY)]) for place in deeper)
            yield bound._replace(unless_empty=arrays)


def range_of(term: Term, box: Box) -> Range:
    if term.kind == "number":
        return term.number, term.number
    if term in box:
        return box[term]
    if term.kind == "index":
        return 0, range_of(length_at(term.place[:1]), box)[1] - 1
    if term.place:
        return ANYTHING
    parts = [range_of(part, box) for part in term.parts]
    low, high = parts[0]
    if term.kind in ("least", "greatest"):
        return low, high
    if term.kind == "sum":
        most = range_of(count_of(term.parts[0].place), box)[1]
        return max(min(low, 0) * most, -HUGE), min(max(high, 0) * most, HUGE)
    if term.kind == "abs":
        return max(low, -high, 0), max(-low, high)
    if term.kind == "floor":
        return math.floor(low), math.floor(high)
    if term.kind == "%" or (term.kind == "/" and parts[1][0] <= 0):
        return ANYTHING
    corners = [OPERATIONS[term.kind](a, b) for a in parts[0] for b in parts[1]]
    return max(min(corners), -HUGE), min(max(corners), HUGE)


def tightened(current: Range, relation: str, limit: Range) -> Range:
    low, high = current
    if relation in ("<=", "=="):
        high = min(high, math.floor(limit[1]))
    if relation in (">=", "=="):
        low = max(low, math.ceil(limit[0]))
    if relation == "<":
        high = min(high, math.ceil(limit[1]) - 1)
    if relation == ">":
        low = max(low, math.floor(limit[0]) + 1)
    if relation == "!=" and limit[0] == limit[1]:
        low, high = low + (low == limit[0]), high - (high == limit[0])
    return low, high


def narrow(box: Box, bounds: Iterable[Bound]) -> bool:
    """False if no input is left. Items may be left with no range: their array must be empty."""
    for _ in range(ROUNDS):
        is_settled = True
        for slot, relation, limit, unless_empty in bounds:
            if unless_empty and any(box.get(each, ANYTHING)[0] < 1 for each in unless_empty):
                continue
            current = box.get(slot, ANYTHING)
            narrower = tightened(current, relation, range_of(limit, box))
            if narrower != current:
                box[slot], is_settled = narrower, False
                if narrower[0] > narrower[1] and EVERY not in slot.place:
                    return False
        if is_settled:
            break
    return True


def nearest(wanted: Any, within: Range) -> Any:
    return max(within[0], min(wanted, within[1]))
