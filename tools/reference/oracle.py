"""A reference file, as the judge sees it: what it answers, and which hooks it has."""

from __future__ import annotations

import copy
import os
import sys
from functools import cached_property
from pathlib import Path
from types import ModuleType
from typing import Any
from urllib.parse import unquote_to_bytes

from reference.interface import Input, interface_from_json
from reference.loader import OutOfReach, load
from reference.solving import solve


class Oracle:
    def __init__(self, request: dict[str, Any]) -> None:
        self.path = Path(os.fsdecode(unquote_to_bytes(request["reference"])))
        self.interface = interface_from_json(request["interface"])
        self.place = ""  # of the case in hand, for an error

    @cached_property
    def module(self) -> ModuleType:
        sys.path.append(str(self.path.parent))
        return load(self.path)

    def solve(self, values: Input) -> Any:
        return solve(self.module, self.interface, values)

    def accepts(self, values: Input, answer: Any) -> bool:
        verdict = self.module.check(*copy.deepcopy([*values, answer]))
        if not isinstance(verdict, bool):
            raise TypeError(f"check must return True or False, not {verdict!r}")
        return verdict

    def describe(self, error: BaseException) -> str:
        if isinstance(error, OutOfReach):
            return str(error)
        line = None
        trace = error.__traceback__
        while trace:
            if trace.tb_frame.f_code.co_filename == self.path.name:
                line = trace.tb_lineno
            trace = trace.tb_next
        details = [f"line {line}"] if line else []
        details += [f"on {self.place}"] if self.place and self.place != "--input" else []
        where = f" ({', '.join(details)})" if details else ""
        return f"{type(error).__name__}: {error}{where}"
