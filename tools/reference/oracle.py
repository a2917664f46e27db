"""A reference file, as the judge sees it: what it answers, and which hooks it has."""

from __future__ import annotations

import ast
import copy
import dis
import inspect
import os
import sys
from functools import cached_property
from pathlib import Path
from types import ModuleType
from typing import Any, Callable, Iterator
from urllib.parse import unquote_to_bytes

from reference.interface import Input, interface_from_json
from reference.loader import OutOfReach, load
from reference.solving import solve, solver_class
from reference.steps import Meter


Message = dict[str, Any]

ANSWER_NAMES = ("answer", "ans", "result", "output")


def imported_names(path: Path) -> Iterator[str]:
    try:
        nodes = ast.walk(ast.parse(path.read_bytes()))
    except (SyntaxError, ValueError, OSError):
        return
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield from (node.module, *(f"{node.module}.{alias.name}" for alias in node.names))


class Oracle:
    def __init__(self, request: Message) -> None:
        self.exists = request["reference"] is not None
        self.path = Path(os.fsdecode(unquote_to_bytes(request["reference"] or "")))
        self.interface = interface_from_json(request["interface"])

    @cached_property
    def module(self) -> ModuleType:
        if not self.exists:
            return ModuleType("no_reference")
        sys.path.append(str(self.path.parent))
        return load(self.path)

    @property
    def meter(self) -> Meter:
        meter: Meter = vars(self.module)["_meter"]
        return meter

    def own_imports(self) -> list[Path]:
        """The files beside it that it imports, directly or not, whether or not they load. One that
        is missing counts too, since it may yet be written."""
        files = [self.path]
        for file in files:
            for name in imported_names(file):
                is_own = name.partition(".")[0] not in sys.stdlib_module_names
                stem = self.path.parent.joinpath(*name.split("."))
                both = (stem.with_suffix(".py"), stem / "__init__.py")
                files += [each for each in both if (is_own or each.is_file()) and each not in files]
        return files[1:]

    @cached_property
    def forbids_calls(self) -> bool:
        """Whether its class has an assert or a raise of its own."""
        nodes = ast.walk(ast.parse(self.path.read_bytes())) if self.can_solve else ()
        return any(isinstance(node, (ast.Assert, ast.Raise)) for node in nodes)

    @cached_property
    def helper_names(self) -> set[str]:
        """What the solution's class uses, directly or through other functions of the file."""
        tops = ast.parse(self.path.read_bytes()).body
        definitions = [top for top in tops if isinstance(top, (ast.ClassDef, ast.FunctionDef))]
        solver = getattr(solver_class(self.module, self.interface), "__name__", None)
        reached: list[ast.AST] = [each for each in definitions if each.name == solver]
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
            if name in self.helper_names or name in ("valid", "cases", "draw"):
                return None
            raise TypeError(f"{name} must take {argument_count} arguments") from None
        if name == "draw" and "random" not in signature.parameters:
            return None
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

    def is_deliberate(self, error: BaseException) -> bool:
        """Whether an assert or a raise in the reference's own file is what raised it."""
        trace = error.__traceback__
        while trace and trace.tb_next:
            trace = trace.tb_next
        if not trace or trace.tb_frame.f_code.co_filename != self.path.name:
            return False
        return trace.tb_frame.f_code.co_code[trace.tb_lasti] == dis.opmap["RAISE_VARARGS"]

    def describe(self, error: BaseException) -> str:
        if isinstance(error, OutOfReach):
            return str(error)
        line = None
        trace = error.__traceback__
        while trace:
            if trace.tb_frame.f_code.co_filename == self.path.name:
                line = trace.tb_lineno
            trace = trace.tb_next
        return f"{type(error).__name__}: {error}{f' (line {line})' if line else ''}"
