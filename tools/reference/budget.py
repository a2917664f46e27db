"""Asks a reference only what it can answer in its time.

The work is done in a child process that a timer kills: an exception could not stop one long
built-in call, such as sum(range(10**12)).
"""

from __future__ import annotations

import os
import resource
import signal
import time
from typing import Callable, Iterator, NamedTuple, NoReturn, Sequence, TypeVar

Question = TypeVar("Question")

MOST_TIMEOUTS = 3
MOST_MEMORY = 3 << 29  # below the judge's limit, so that too much is only a MemoryError


class Budget(NamedTuple):
    each_s: float
    total_s: float


def work(
    ask: Callable[[Question], str], questions: Sequence[Question], budget: Budget, pipe: int
) -> NoReturn:
    try:
        resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
        for question in questions:
            left_s = budget.total_s - time.process_time()
            if left_s <= 0:
                break
            signal.setitimer(signal.ITIMER_PROF, min(budget.each_s, left_s))
            line = f"{ask(question)}\n".encode()
            signal.setitimer(signal.ITIMER_PROF, 0)
            os.write(pipe, line)
    finally:
        os._exit(0)


def replies(
    ask: Callable[[Question], str], questions: Sequence[Question], budget: Budget
) -> Iterator[str]:
    """A line from `ask` for each question in turn, or "" where it got no time or too little."""
    done = 0
    for _ in range(MOST_TIMEOUTS):
        if done == len(questions) or budget.total_s <= 0:
            break
        reading, writing = os.pipe()
        if (child := os.fork()) == 0:
            work(ask, questions[done:], budget, writing)
        os.close(writing)
        with open(reading) as pipe:
            lines = pipe.read().splitlines()
        usage = os.wait4(child, 0)[2]
        budget = Budget(budget.each_s, budget.total_s - usage.ru_utime - usage.ru_stime)
        lines += [""] * (done + len(lines) < len(questions))
        done += len(lines)
        yield from lines
    yield from [""] * (len(questions) - done)
