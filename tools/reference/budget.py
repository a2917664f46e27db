"""Asks a reference only what it can answer within its steps.

Steps cannot stop one long built-in call, such as 10 ** 10 ** 9, and nor could an exception. So the
work is done in a child process that a timer kills, long after the steps should have run out.
"""

from __future__ import annotations

import resource
import signal
import time
from functools import partial
from typing import Callable, Iterator, NamedTuple, Sequence, TypeVar

from reference.parallel import Child
from reference.steps import Meter, OutOfSteps

Question = TypeVar("Question")

TOO_SLOW, STOPPED = "?", "??"  # out of steps, and cut short by the clock
UNTRIED = "~"  # the questions before it used up the budget
MOST_STOPS = 1
CHARACTERS_PER_STEP = 2  # a long answer takes its time too, in the judge
LEAST_PATIENCE_S, SECONDS_PER_STEP = 0.3, 5e-7
MOST_MEMORY = 3 << 29  # below the judge's limit, so that too much is only a MemoryError


class Budget(NamedTuple):
    each: int
    total: int


def patience_s(steps: int) -> float:
    return LEAST_PATIENCE_S + steps * SECONDS_PER_STEP


def work(
    ask: Callable[[Question], str], questions: Sequence[Question], meter: Meter, budget: Budget
) -> Iterator[str]:
    resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    left, deadline = budget.total, patience_s(2 * budget.total)
    for question in questions:
        if time.process_time() > deadline:
            return
        if not left:
            yield UNTRIED
            continue
        signal.setitimer(signal.ITIMER_PROF, patience_s(budget.each))
        meter.allow(allowed := min(budget.each, left))
        try:
            reply = ask(question)
        except (OutOfSteps, MemoryError, RecursionError):
            reply = TOO_SLOW
        left = max(left - (allowed - meter.left()) - len(reply) // CHARACTERS_PER_STEP, 0)
        yield reply if meter.left() else TOO_SLOW if allowed == budget.each else UNTRIED


def replies(
    ask: Callable[[Question], str], questions: Sequence[Question], meter: Meter, budget: Budget
) -> list[str]:
    """A line for each question. Two processes take them in turns, with half of the steps each."""
    half = Budget(budget.each, max(budget.total // 2, budget.each))
    shares = [share for share in (questions[::2], questions[1::2]) if share]
    children = [Child(partial(work, ask, share, meter, half)) for share in shares]
    lines = [UNTRIED] * len(questions)
    for turn, (share, child) in enumerate(zip(shares, children)):
        found = list(child.lines())
        for _ in range(MOST_STOPS):
            if len(found) < len(share):
                found.append(STOPPED)
                found += Child(partial(work, ask, share[len(found):], meter, half)).lines()
        lines[turn:2 * len(found):2] = found
    return lines
