"""Stops a reference that takes too long over an answer that nobody depends on."""

from __future__ import annotations

import signal
from contextlib import contextmanager
from typing import Iterator


class OutOfTime(BaseException):
    """Not an Exception, which a solution might catch."""


def give_up(*_: object) -> None:
    raise OutOfTime


@contextmanager
def cpu_limit(seconds: float) -> Iterator[None]:
    signal.signal(signal.SIGPROF, give_up)
    signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
