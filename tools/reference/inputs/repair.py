"""Brings an input back within its rules after one part of it was cut or changed."""

from __future__ import annotations

from random import Random
from typing import Any, Callable

from reference.constraints.calls import CALLS
from reference.constraints.facts import KINDS, Fact
from reference.constraints.ranges import Box, Range, narrow, nearest
from reference.constraints.rules import TREES
from reference.constraints.terms import EVERY, Measures, Named, Place, Term, column, value_at
from reference.inputs.arranging import ARRANGERS, job_for
from reference.inputs.draft import DeadEnd, with_cell
from reference.inputs.plan import Plan


def mapped(value: Any, steps: Place, change: Callable[[Any], Any]) -> Any:
    """A copy in which `change` has been applied to everything at the steps."""
    if not steps:
        return None if value is None else change(value)
    if steps[0] != EVERY:
        return with_cell(value, steps[:1], mapped(value[steps[0]], steps[1:], change))
    if len(steps) == 1:
        items: list[Any] = [None if item is None else change(item) for item in value]
    else:
        items = [mapped(item, steps[1:], change) for item in value]
    return "".join(items) if isinstance(value, str) else items


def first_nodes(tree: list[Any], count: int) -> list[Any]:
    """The start of a level order is a tree too, and a search tree if the whole is."""
    places = [at for at, value in enumerate(tree) if value is not None]
    return tree[: places[min(count, len(places)) - 1] + 1] if count and places else []


def from_the_root(edges: list[list[int]]) -> list[list[int]]:
    """The edges in an order in which each touches an earlier one, so that any start is joined."""
    touching: dict[int, list[int]] = {}
    for at, edge in enumerate(edges):
        touching.setdefault(edge[0], []).append(at)
        touching.setdefault(edge[1], []).append(at)
    nodes = [min(touching)] if touching else []
    order: dict[int, None] = {}
    for node in nodes:
        for at in touching.pop(node, ()):
            if at not in order:
                order[at] = None
                nodes += edges[at][:2]
    return [edges[at] for at in order]


class Repair:
    """The slots in `kept` stay as they are. Each of the others moves as little as it can."""

    def __init__(self, plan: Plan, named: Named, kept: list[Term]) -> None:
        self.plan = plan
        self.rules = plan.rules
        self.named = dict(named)
        self.kept = kept
        self.box: Box = dict(self.rules.box)

    def measures(self) -> Measures:
        return self.rules.subject(self.named).measures

    def run(self) -> Named:
        plan, measures = self.plan, self.measures()
        wanted = {slot: measures[slot] for slot in (*self.kept, *plan.sizes)}
        for place in plan.graphs:
            self.fit_nodes(place, wanted)
        lengths_first = sorted(plan.sizes, key=lambda slot: slot.kind != "length")
        for slot in (*self.kept, *lengths_first):
            if wanted[slot] != [] and not self.is_of_calls(slot):
                self.fix(slot, wanted[slot])
        for slot in plan.slots:
            if slot.kind == "length" and slot in self.box and not self.is_of_calls(slot):
                self.cut_to_fit(slot)
        for fact in self.rules.facts:
            if fact.kind in ("among", "shuffle") and fact.place[1:] == (EVERY,):
                self.follow_source(fact)
        for slot in plan.slots:
            if slot.kind == "value" and len(slot.place) > 1 and slot in self.box:
                self.move_to_fit(slot)
        for place in plan.arrays:
            self.rearrange(place)
        for cell, item in plan.cells:
            self.named[cell[0]] = with_cell(self.named[cell[0]], cell[1:], item)
        measures = self.measures()
        for total in plan.totals:
            if measures.of(total.parts[0]):
                self.box[total] = (measures.of(total),) * 2
        narrow(self.box, self.rules.bounds)
        for slot in plan.scalars:
            self.fit_scalar(slot, measures)
        return self.named

    def is_of_calls(self, slot: Term) -> bool:
        return slot.place == (CALLS,) or self.rules.is_per_call(slot.place)

    def fix(self, slot: Term, wanted: Any) -> None:
        amount = nearest(wanted[0] if isinstance(wanted, list) else int(wanted), self.box[slot])
        self.box[slot] = (amount, amount)
        if slot.kind == "value" and slot.place[0] in self.rules.shapes:
            self.named[slot.place[0]] = amount
        if not narrow(self.box, self.rules.bounds):
            raise DeadEnd

    def fit_nodes(self, place: Place, wanted: dict[Term, Any]) -> None:
        """A graph that must be connected has only the nodes that its edges still touch."""
        connected = self.rules.fact("connected", place)
        if connected:
            count = len({end for edge in self.named[place[0]] for end in edge[:2]}) or 1
            first, last = map(self.measures().of, connected.detail)
            for slot in wanted:
                if slot.kind == "value" and wanted[slot] == last - first + 1:
                    wanted[slot] = count

    def cut_to_fit(self, slot: Term) -> None:
        name, most = slot.place[0], self.box[slot][1]
        if self.rules.shapes[name].element in TREES:
            self.named[name] = first_nodes(self.named[name], most)
        elif max(map(len, column(self.named, slot.place)), default=0) > most:
            self.named[name] = mapped(self.named[name], slot.place[1:], lambda row: row[:most])

    def follow_source(self, fact: Fact) -> None:
        """For an array whose items must come from another one."""
        items, source = self.named[fact.place[0]], column(self.named, fact.detail)
        if fact.kind == "shuffle":
            if sorted(items) != sorted(source):
                self.put(fact.place[0], source[::-1])
        else:
            allowed = set(source)
            self.put(fact.place[0], [item for item in items if item in allowed])

    def put(self, name: str, items: list[Any]) -> None:
        self.named[name] = "".join(items) if isinstance(self.named[name], str) else items

    def move_to_fit(self, slot: Term) -> None:
        place, within = slot.place, self.box[slot]
        items = [item for item in column(self.named, place) if item is not None]
        if not items or within[0] <= min(items) and max(items) <= within[1]:
            return
        if place[:1] in self.plan.graphs and place[-1] in (0, 1):
            self.renumber([(*place[:-1], side) for side in (0, 1)])
        elif self.rules.fact("distinct", place):
            self.renumber([place])
        else:
            self.change(place, lambda item: nearest(item, within))

    def renumber(self, places: list[Place]) -> None:
        """Closes the gaps between the values, and keeps their order."""
        ranges: list[Range] = [self.box[value_at(place)] for place in places]
        used = {item for place in places for item in column(self.named, place)} - {None}
        rank = {item: at for at, item in enumerate(sorted(used), min(ranges)[0])}
        for place in places:
            self.change(place, rank.__getitem__)

    def change(self, place: Place, change: Callable[[Any], Any]) -> None:
        self.named[place[0]] = mapped(self.named[place[0]], place[1:], change)

    def rearrange(self, place: Place) -> None:
        name = place[0]
        for fact in self.plan.arrangements.get(place, ()):
            if not KINDS[fact.kind].check(self.rules.subject(self.named), fact):
                job = job_for(self.rules, Random(0), fact)
                self.put(name, ARRANGERS[fact.kind](list(self.named[name]), job))

    def fit_scalar(self, slot: Term, measures: Measures) -> None:
        name = slot.place[0]
        if among := self.rules.fact("among", slot.place):
            items = measures[value_at(among.detail)]
            if self.named[name] not in items:
                others = [self.named[each.place[0]] for each in self.plan.scalars]
                self.named[name] = next((item for item in items if item not in others), items[0])
        if type(self.named[name]) is int:
            self.fix(slot, self.named[name])
