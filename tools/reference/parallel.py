"""Work in a child process, for a second core or so that a timer can kill it."""

from __future__ import annotations

import os
from contextlib import suppress
from typing import Callable, Iterable, Iterator


class Child:
    """Runs `work` from now on. What it raises only ends its lines."""

    def __init__(self, work: Callable[[], Iterable[str]]) -> None:
        self.output = os.memfd_create("lines")
        self.process = os.fork()
        if self.process == 0:
            with suppress(BaseException):
                for line in work():
                    os.write(self.output, f"{line}\n".encode())
            os._exit(0)

    def lines(self) -> Iterator[str]:
        """Waits for it."""
        os.waitpid(self.process, 0)
        with open(self.output, encoding="utf-8", newline="\n") as output:
            output.seek(0)
            yield from (line[:-1] for line in output if line[-1] == "\n")
