"""The order in which the slots of an input are chosen. It is worked out once for a page."""

from __future__ import annotations

from reference.constraints import Rules
from reference.constraints.facts import Fact
from reference.constraints.limits import all_slots
from reference.constraints.ranges import Bound
from reference.constraints.terms import (
    EVERY, TOTALS, Comparison, Place, Term, depth_of, slots, unknowns,
)
from reference.inputs.arranging import ARRANGERS, owner


class Plan:
    """First the sizes: lengths, and scalars such as n that limit an array. Then the arrays.

    The other scalars come last, so that they can depend on the items, or be one of them.
    """

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.slots = all_slots(rules)
        single = [slot for slot in self.slots if len(slot.place) == 1]
        lengths = [slot for slot in single if slot.kind == "length"]
        scalars = [slot for slot in single if slot.kind == "value"]
        limiting = [
            slot
            for bound in rules.bounds
            if bound.slot not in scalars and bound.relation in ("<", "<=", "==")
            for slot in unknowns(bound.limit)
        ]
        after_totals = [
            bound.slot for bound in rules.bounds
            if any(each.kind in TOTALS for each in unknowns(bound.limit))
        ]
        self.sizes = [
            slot for slot in scalars
            if slot.place[0] in rules.derived or slot in limiting and slot not in after_totals
        ] + lengths
        # The length of a table is only another name for its first size.
        named = [bound.slot for bound in rules.bounds if bound.relation == "=="]
        self.free_sizes = [slot for slot in self.sizes if slot not in lengths or slot not in named]
        self.scalars = [slot for slot in scalars if slot not in self.sizes]
        self.totals = list(dict.fromkeys(
            each for bound in rules.bounds for each in unknowns(bound.limit) if each.kind in TOTALS
        ))
        # An array that is made from another one's items waits for it.
        copies = [fact.place[0] for fact in rules.facts if fact.kind in ("among", "shuffle")]
        copies += [slot.place[0] for slot in after_totals]
        self.arrays = sorted((slot.place for slot in lengths), key=lambda place: place[0] in copies)

        self.is_nested = any(
            slot.kind == "length" and EVERY in slot.place and slot in rules.box
            and rules.box[slot][0] < rules.box[slot][1] for slot in self.slots
        )
        self.graphs = [place for place in self.arrays if rules.is_graph(place)]
        self.item_bounds: dict[Term, list[Bound]] = {}
        for bound in rules.bounds:
            is_alike = depth_of(bound.limit) == depth_of(bound.slot) and len(bound.slot.place) > 1
            if bound.relation == "!=" or is_alike:
                self.item_bounds.setdefault(bound.slot, []).append(bound)
        self.arrangements: dict[Place, list[Fact]] = {}
        for kind in ARRANGERS:
            for fact in rules.facts:
                if fact.kind == kind:
                    self.arrangements.setdefault(owner(fact), []).append(fact)
        self.remainders: dict[Term, tuple[Term, int]] = {
            left.parts[0]: (left.parts[1], right.number)
            for each in rules.comparisons if each.relation == "=="
            for left, right in ((each.left, each.right), (each.right, each.left))
            if left.kind == "%" and right.kind == "number"
        }
        self.cells = [(slot.place, other.number) for slot, other in self.equated_cells()]
        self.cells += [
            (fact.place, fact.detail[0]) for fact in rules.facts
            if fact.kind == "choice" and len(fact.detail) == 1 and self.is_cell(fact.place)
        ]

    def is_cell(self, place: Place) -> bool:
        """One item of a longer array, as grid[0][0]."""
        return EVERY not in place and all(slot.place != place for slot in self.slots)

    def equated_cells(self) -> list[tuple[Term, Term]]:
        equations: list[Comparison] = [c for c in self.rules.comparisons if c.relation == "=="]
        return [
            (slot, other)
            for left, _, right in equations
            for slot, other in ((left, right), (right, left))
            if slot.kind == "value" and self.is_cell(slot.place) and not list(slots(other))
        ]
