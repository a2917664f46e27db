"""The hidden tests of one problem: inputs from its rules and its hooks, with their answers."""

from __future__ import annotations

import json
from functools import cached_property, partial
from itertools import islice
from random import Random
from typing import Any, Callable, Iterable, Iterator, NamedTuple

from reference.budget import Budget, replies
from reference.constraints import Rules
from reference.inputs import Generated, generate, scaled, size_of, smaller
from reference.interface import Input
from reference.oracle import Oracle

SEED = 51
ENOUGH_INPUTS = 200
MOST_OWN_INPUTS = 2000
LARGE_TEXT = 4000  # an input of cases() that is longer than this counts as maximal
FEWEST_CANDIDATES, MOST_CANDIDATES = 4, 30
SHRINKING_TEXT = 30_000
SCALES = (0.001, 0.003, 0.01, 0.03, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9)

OWN_BUDGET = Budget(each_s=0.15, total_s=0.5)
BUILT_IN_BUDGET = Budget(each_s=5, total_s=15)
SHRINKING_BUDGET = Budget(each_s=0.15, total_s=0.25)
DROPPED = "dropped"


class HiddenCase(NamedTuple):
    """The values are JSON text, which the judge reads only when it has to."""

    input: str
    expected: str | None
    is_maximal: bool
    size: int


def compact(value: Any) -> str:
    return json.dumps(value, separators=(",", ":"), allow_nan=False)


def accepts(valid: Callable[..., Any], values: Input) -> bool:
    return bool(valid(*values))


class HiddenTests:
    def __init__(self, oracle: Oracle, rules: Rules, is_built_in: bool) -> None:
        self.oracle = oracle
        self.rules = rules
        self.is_built_in = is_built_in
        self.dropped = 0

    @cached_property
    def valid(self) -> Callable[[Input], bool] | None:
        hook = self.oracle.hook("valid", self.oracle.value_count)
        return partial(accepts, hook) if hook else None

    def obstacle(self) -> str | None:
        """Why no input can be made from the rules."""
        rules = self.rules
        if not rules.has_constraints:
            return "the page has no Constraints"
        if rules.unread and not (self.valid and rules.is_buildable):
            first = rules.unread[0]
            return first[1:-1] if first[0] + first[-1] == "()" else f'cannot honour "{first}"'
        if not rules.is_buildable:
            return "the Constraints do not bound every value"
        if rules.needs_answer and not (self.valid or self.oracle.can_solve):
            return "the page bounds the answer, which only a Python reference can check"
        return None

    def own_inputs(self, wants_many: bool) -> Iterator[Generated]:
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
                    yield Generated(json.loads(text), len(text) > LARGE_TEXT)
            if not wants_many or len(seen) == before or len(seen) >= ENOUGH_INPUTS:
                return

    def inputs(self) -> list[Generated]:
        """Distinct, and smallest first."""
        made = [] if self.obstacle() else generate(self.rules, Random(SEED), self.valid)
        own = list(self.own_inputs(wants_many=not made and not self.is_built_in))
        if not own:
            return made
        known = {compact(values) for values in self.rules.examples}
        known |= {compact(each.values) for each in made}
        both = [*made, *(each for each in own if compact(each.values) not in known)]
        return sorted(both, key=lambda each: (each.is_maximal, size_of(each.values)))

    def answer(self, values: Input) -> str:
        try:
            answer = self.oracle.solve(values)
            limit = self.rules.answer_limit
            is_too_large = limit is not None and isinstance(answer, int) and abs(answer) > limit
            return DROPPED if is_too_large else compact(answer)
        except (MemoryError, RecursionError):
            return ""
        except (Exception, SystemExit):
            return DROPPED

    def answered(self, inputs: list[Generated], budget: Budget) -> list[HiddenCase]:
        answers: Iterable[str] = [""] * len(inputs)
        if self.oracle.can_solve:
            answers = replies(self.answer, [each.values for each in inputs], budget)
        needs_answer = self.rules.needs_answer and not self.valid
        kept = []
        for (values, is_maximal), answer in zip(inputs, answers):
            self.dropped += answer == DROPPED
            if answer != DROPPED and (answer or not needs_answer):
                kept.append(HiddenCase(compact(values), answer or None, is_maximal, 0))
        return kept

    def all_cases(self) -> list[HiddenCase]:
        return self.answered(self.inputs(), BUILT_IN_BUDGET if self.is_built_in else OWN_BUDGET)

    def smaller_cases(self, values: Input, skipped: int) -> tuple[list[HiddenCase], int]:
        """The next candidates for shrinking, and how many were taken to find them."""
        if self.obstacle():
            return [], 0
        count = min(FEWEST_CANDIDATES + SHRINKING_TEXT // len(compact(values)), MOST_CANDIDATES)
        candidates = islice(smaller(self.rules, values, self.valid), skipped, skipped + count)
        batch = [Generated(candidate, False) for candidate in sorted(candidates, key=size_of)]
        return self.answered(batch, SHRINKING_BUDGET), len(batch)

    def scaled_cases(self, values: Input) -> list[HiddenCase]:
        """The same kind of input in rising sizes, to be timed."""
        scales = () if self.obstacle() or self.rules.needs_answer else SCALES
        found = (scaled(self.rules, values, scale, self.valid) for scale in scales)
        by_size = {size_of(each): each for each in found if each}
        return [HiddenCase(compact(by_size[size]), None, True, size) for size in sorted(by_size)]
