"""Loads a solution in LeetCode's `class Solution` form, and calls it on plain values."""

from __future__ import annotations

import importlib
import sys
from pathlib import Path
from types import ModuleType
from typing import Any, Callable, NamedTuple

from nodes import ListNode, TreeNode, to_plain, to_python

# LeetCode's Python needs no imports for these. `math` comes first, so that it cannot hide `pow`.
PRELOADED = "math builtins string bisect heapq itertools functools collections typing".split()
NAMED_ONLY = ["operator", "re", "sys"]


class OutOfReach(Exception):
    """An input that a built-in reference turns down, and why."""


class Shape(NamedTuple):
    nodes: str | None
    depth: int


class Signature(NamedTuple):
    function: str
    arguments: list[Shape]
    answer: Shape
    form: str = "returned"
    answer_argument: int = 0


def load(path: Path) -> ModuleType:
    module = ModuleType("cjudge_reference")
    names = vars(module)
    for name in PRELOADED:
        library = vars(importlib.import_module(name))
        names.update({key: value for key, value in library.items() if not key.startswith("_")})
    names.update({name: importlib.import_module(name) for name in PRELOADED + NAMED_ONLY})
    names.update(ListNode=ListNode, TreeNode=TreeNode, bisect=BisectModuleOrFunction())
    sys.modules[module.__name__] = module
    exec(compile(path.read_bytes(), path.name, "exec", dont_inherit=True), names)
    return module


class BisectModuleOrFunction:
    """Solutions write both `bisect.bisect_left(...)` and `bisect(...)`."""

    def __getattr__(self, name: str) -> Any:
        return getattr(sys.modules["bisect"], name)

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        return self.bisect(*arguments, **keywords)


def find_method(module: ModuleType, function: str) -> Callable[..., Any]:
    if not hasattr(module, "Solution"):
        raise LookupError("it has no class Solution")
    solution = module.Solution()
    public = [name for name in vars(module.Solution) if name[0] != "_"]
    if function not in public and len(public) != 1:
        raise LookupError(f"class Solution has no method {function}")
    method: Callable[..., Any] = getattr(solution, function if function in public else public[0])
    return method


def solve(module: ModuleType, signature: Signature, values: list[Any]) -> Any:
    arguments = [to_python(value, *shape) for value, shape in zip(values, signature.arguments)]
    answer = find_method(module, signature.function)(*arguments)
    if signature.form == "in-place":
        answer = arguments[signature.answer_argument]
    elif signature.form == "prefix":
        answer = arguments[signature.answer_argument][:answer]
    return to_plain(answer, *signature.answer)
