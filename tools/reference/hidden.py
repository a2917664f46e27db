"""The inputs of one problem, batch by batch, from its rules and its reference's hooks."""

from __future__ import annotations

import json
from functools import cached_property, partial
from itertools import islice, takewhile
from random import Random
from typing import Callable, Iterator

from reference.constraints import Rules
from reference.inputs import large, small
from reference.inputs.collection import Source
from reference.inputs.scalars import CHEAP, TIGHT
from reference.inputs.shrinking import cut_blindly, scaled, smaller
from reference.inputs.sizes import is_scalar, size_of
from reference.interface import Input, compact
from reference.oracle import Oracle
from reference.parallel import Child
from reference.solving import calls_allowed, solver_class

SEED = 51
MOST_OWN_INPUTS = 2000
LARGE_TEXT = 4000  # an input of cases() that is longer than this runs among the largest
FEWEST_CANDIDATES, MOST_CANDIDATES = 4, 30
SHRINKING_TEXT = 30_000
SCALES = (0.001, 0.003, 0.01, 0.03, 0.1, 0.2, 0.3, 0.5, 0.7, 0.9)


class HiddenTests:
    def __init__(self, oracle: Oracle, rules: Rules, has_answers: bool, c_asserts: bool) -> None:
        self.oracle = oracle
        self.rules = rules
        self.has_answers = has_answers
        self.c_asserts = c_asserts  # a reference in C has an assert

    @cached_property
    def valid(self) -> Callable[[Input], bool] | None:
        hook = self.oracle.hook("valid", self.oracle.value_count)
        return partial(accepts, hook) if hook else None

    @property
    def has_unchecked_calls(self) -> bool:
        return self.rules.calls_may_be_forbidden and not self.valid

    @property
    def needs_vetting(self) -> bool:
        """Whether it is left to the judge to drop each input that has a forbidden call."""
        return self.has_unchecked_calls and not self.oracle.forbids_calls

    def obstacle(self) -> str | None:
        """Why no input can be made from the rules, and what to write to go on."""
        rules = self.rules
        if not rules.has_constraints:
            return "the page has no Constraints"
        if not rules.is_buildable:
            why = rules.unread[0] if rules.unread else "(the Constraints do not bound every value)"
            return f"{quoted(why)}. To go on, write draw(random, size) in NAME.py"
        if rules.unread and not self.valid:
            return f"{quoted(rules.unread[0])}. To go on, test for that in valid() in NAME.py"
        if self.needs_vetting and not self.c_asserts:
            return "the page forbids some calls. To go on, assert against them in a reference"
        if rules.needs_answer and not (self.valid or self.has_answers):
            return "the page bounds the answer, which only a reference can check"
        return None

    def without_forbidden_calls(self, values: Input) -> Input | None:
        oracle = self.oracle
        solver = solver_class(oracle.module, oracle.interface)
        return calls_allowed(solver, oracle.interface, values, oracle.is_deliberate)

    @cached_property
    def source(self) -> Source:
        can_draft = not self.obstacle()
        can_mend = can_draft and self.has_unchecked_calls and not self.needs_vetting
        mend = self.without_forbidden_calls if can_mend else None
        return Source(self.rules, can_draft, self.valid, self.oracle.hook("draw", 2), mend)

    def own_inputs(self, wanted: int = 0) -> Iterator[str]:
        """cases(random) is called again while that gives new inputs and more are wanted."""
        cases, random = self.oracle.hook("cases", 1), Random(SEED)
        seen: set[str] = set()
        while cases:
            before = len(seen)
            for values in islice(cases(random), MOST_OWN_INPUTS):
                is_list = isinstance(values, (list, tuple))
                if not is_list or len(values) != self.oracle.value_count:
                    raise TypeError("cases must yield a list of the values of each input")
                if (text := compact(values)) not in seen:
                    seen.add(text)
                    yield text
            if len(seen) == before or len(seen) >= wanted:
                return

    @cached_property
    def cheap_number(self) -> float:
        """Under a low bound on a lone number, each step up may double the work."""
        ranges = [within for slot, within in self.rules.box.items() if slot.kind == "value"]
        if self.rules.arrays() or len(self.rules.shapes) != 1 or not ranges:
            return float("inf")
        top: int = ranges[0][1]
        return max(min(top * 2 // 3, TIGHT // 2), 4) if top < CHEAP else float("inf")

    def is_costly(self, values: Input) -> bool:
        return all(map(is_scalar, values)) and size_of(values) > self.cheap_number

    def first(self) -> list[str]:
        made = [each for each in small.first(self.source, SEED) if not self.is_costly(each)]
        own = takewhile(is_short, self.own_inputs(0 if made else small.FIRST))
        both = [*made, *map(json.loads, own)]
        return [compact(each) for each in sorted(both, key=lambda v: (size_of(v), len(repr(v))))]

    @property
    def has_many(self) -> bool:
        return bool(self.source.can_draft or self.source.draw) and self.cheap_number > CHEAP

    def dense(self) -> list[str]:
        return small.dense(self.source, SEED + 1) if self.has_many else []

    def around(self, numbers: list[int], are_sizes: bool) -> list[str]:
        return small.around_numbers(self.source, SEED, numbers, are_sizes) if self.has_many else []

    def largest(self) -> list[str]:
        if self.cheap_number < CHEAP:
            return list(map(compact, filter(self.is_costly, small.first(self.source, SEED))))
        odd = Child(lambda: large.largest(self.source, SEED + 1, range(1, large.ALWAYS_FULL, 2)))
        own = list(self.own_inputs())
        even = large.largest(self.source, SEED, range(0, large.ALWAYS_FULL, 2))
        return [*even, *odd.lines(), *own[len(list(takewhile(is_short, own))):]]

    def smaller(self, values: Input, skipped: int) -> list[str]:
        """The next candidates for shrinking."""
        source = self.source
        found: Iterator[Input] = iter(())
        if source.can_draft:
            found = smaller(self.rules, values, self.valid)
        elif source.draw and self.valid:
            cut = cut_blindly(values, self.rules.interface.is_class)
            found = filter(self.valid, filter(self.rules.holds, cut))
        count = min(FEWEST_CANDIDATES + SHRINKING_TEXT // len(compact(values)), MOST_CANDIDATES)
        return list(map(compact, sorted(islice(found, skipped, skipped + count), key=size_of)))

    def scaled(self, values: Input) -> dict[int, str]:
        """The same kind of input by its size, to be timed."""
        scales = SCALES if self.source.can_draft and not self.has_unchecked_calls else ()
        found = (scaled(self.rules, values, scale, self.valid) for scale in scales)
        return dict(sorted({size_of(each): compact(each) for each in found if each}.items()))


def accepts(valid: Callable[..., object], values: Input) -> bool:
    return bool(valid(*values))


def is_short(text: str) -> bool:
    return len(text) <= LARGE_TEXT


def quoted(unread: str) -> str:
    return unread[1:-1] if unread[0] + unread[-1] == "()" else f'cannot honour "{unread}"'
