"""A reference file, as the judge sees it: what it answers, and which hooks it has."""

from __future__ import annotations

import ast
import copy
import inspect
import os
import sys
from functools import cached_property
from pathlib import Path
from types import ModuleType
from typing import Any, Callable
from urllib.parse import unquote_to_bytes

from reference.interface import Input, interface_from_json
from reference.loader import OutOfReach, load
from reference.solving import solve, solver_class


Message = dict[str, Any]

ANSWER_NAMES = ("answer", "ans", "result", "output")


class Oracle:
    def __init__(self, request: Message) -> None:
        self.exists = request["reference"] is not None
        self.path = Path(os.fsdecode(unquote_to_bytes(request["reference"] or "")))
        self.interface = interface_from_json(request["interface"])
        self.place = ""  # of the case in hand, for an error

    @cached_property
    def module(self) -> ModuleType:
        if not self.exists:
            return ModuleType("no_reference")
        sys.path.append(str(self.path.parent))
        return load(self.path)

    def has_own_imports(self) -> bool:
        files = (getattr(module, "__file__", None) for module in sys.modules.values())
        beside = self.path.parent
        return self.exists and any(file and beside in Path(file).parents[:2] for file in files)

    @cached_property
    def helper_names(self) -> set[str]:
        """What the solution's class uses, directly or through other functions of the file."""
        tops = ast.parse(self.path.read_bytes()).body
        definitions = [top for top in tops if isinstance(top, (ast.ClassDef, ast.FunctionDef))]
        reached: list[ast.AST] = [each for each in definitions if isinstance(each, ast.ClassDef)]
        names: set[str] = set()
        for definition in reached:
            nodes = list(ast.walk(definition))
            nested = {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
            used = {node.id for node in nodes if isinstance(node, ast.Name)}
            reached += [each for each in definitions if each.name in used - nested - names]
            names |= used - nested
        return names

    def hook(self, name: str, argument_count: int) -> Callable[..., Any] | None:
        """The top-level function of that name, unless it is only a helper of the solution's."""
        function: Callable[..., Any] | None = vars(self.module).get(name)
        if not inspect.isfunction(function):
            return None
        signature = inspect.signature(function)
        try:
            signature.bind(*range(argument_count))
        except TypeError:
            if name in self.helper_names or name in ("valid", "cases"):
                return None
            raise TypeError(f"{name} must take {argument_count} arguments") from None
        takes_answer = name == "check" and list(signature.parameters)[-1] in ANSWER_NAMES
        return function if takes_answer or name not in self.helper_names else None

    @property
    def value_count(self) -> int:
        return 2 if self.interface.is_class else len(self.interface.methods[0].parameters)

    @cached_property
    def check(self) -> Callable[..., Any] | None:
        return self.hook("check", self.value_count + 1)

    @property
    def can_solve(self) -> bool:
        return solver_class(self.module, self.interface) is not None

    def solve(self, values: Input) -> Any:
        return solve(self.module, self.interface, values)

    def accepts(self, values: Input, answer: Any) -> bool:
        if not self.check:
            return False
        verdict = self.check(*copy.deepcopy([*values, answer]))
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
