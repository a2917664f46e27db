"""Distinct inputs that keep the rules, and the three ways to come by one."""

from __future__ import annotations

from random import Random
from typing import Callable, NamedTuple, Optional

from reference.constraints import Rules
from reference.constraints.calls import to_named
from reference.constraints.rules import MISFITS
from reference.constraints.terms import EVERY
from reference.inputs.draft import Draft
from reference.inputs.mutation import mutant
from reference.inputs.plan import Plan
from reference.inputs.styles import Style
from reference.interface import Input, compact

Valid = Optional[Callable[[Input], bool]]


class Source(NamedTuple):
    """What inputs are made from. `draw` and `valid` are a reference's hooks."""

    rules: Rules
    can_draft: bool = True
    valid: Valid = None
    draw: Callable[[Random, int], Input] | None = None
    mend: Callable[[Input], Input | None] | None = None  # takes out the calls that are forbidden


class Collection:
    def __init__(self, source: Source, seed: int) -> None:
        self.source = source
        self.rules = rules = source.rules
        self.plan = plan = Plan(rules)
        self.random = Random(seed)
        self.seen = set(map(compact, rules.examples))
        self.texts: list[str] = []
        self.inputs: list[Input] = []
        self.repeats = 0
        self.ranges = [
            (slot, rules.box[slot]) for slot in plan.slots
            if slot in rules.box and not rules.is_per_call(slot.place)
        ]
        # A drafted graph keeps more than its rules say, such as having no edge twice.
        linked = [*plan.graphs, *(fact.place for fact in rules.facts if fact.kind == "parents")]
        self.fixed = {at for at, name in enumerate(rules.shapes) if (name,) in linked}

    def draft(self, style: Style) -> Input | None:
        try:
            return Draft(self.plan, self.random, style).build() if self.source.can_draft else None
        except MISFITS:
            return None

    def drawn(self, size: int) -> Input | None:
        return list(self.source.draw(self.random, max(size, 1))) if self.source.draw else None

    def mutated(self, values: Input) -> Input | None:
        if not (self.source.can_draft or self.source.valid):
            return None
        return self.in_range(mutant(self.random, values, self.rules.interface, self.fixed))

    def in_range(self, values: Input) -> Input | None:
        """The ranges of a draft are narrower than the page's, as they know the C types."""
        try:
            measures = self.rules.subject(to_named(self.rules.interface, values)).measures
            for slot, (low, high) in self.ranges:
                found = measures[slot] if EVERY in slot.place else [measures[slot]]
                if found and not low <= min(found) <= max(found) <= high:
                    return None
        except MISFITS:
            return None
        return values

    def offer(self, values: Input | None) -> bool:
        """Whether it was new and allowed."""
        if values is not None and self.source.mend:
            values = self.source.mend(values)
        if values is None:
            return False
        text = compact(values)
        if text in self.seen:
            self.repeats += 1
            return False
        self.seen.add(text)
        valid = self.source.valid
        if not self.rules.holds(values) or valid and not valid(values):
            return False
        self.texts.append(text)
        self.inputs.append(values)
        return True
