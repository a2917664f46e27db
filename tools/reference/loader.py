"""Loads a reference, with the names that LeetCode's Python needs no import for."""

from __future__ import annotations

import ast
import importlib
import re
import sys
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any

from reference.nodes import ListNode, Node, TreeNode
from reference.steps import Meter, counted

# A later module hides an earlier one's names: `pow` must be the built-in one.
PRELOADED = """json sys io statistics random copy datetime re operator math builtins string bisect
heapq itertools functools typing collections""".split()


class OutOfReach(Exception):
    """An input that a built-in reference turns down, and why."""


class ModuleOrMember:
    """Solutions write both `bisect.bisect_left(...)` and `bisect(...)`."""

    def __init__(self, module: ModuleType) -> None:
        self._member = getattr(module, module.__name__)
        vars(self).update(public_names(module))

    def __getattr__(self, name: str) -> Any:
        return getattr(self._member, name)

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        return self._member(*arguments, **keywords)


def public_names(module: ModuleType) -> dict[str, Any]:
    return {name: value for name, value in vars(module).items() if not name.startswith("_")}


@cache
def preloaded_names() -> dict[str, Any]:
    modules = {name: importlib.import_module(name) for name in PRELOADED}
    names: dict[str, Any] = {"ListNode": ListNode, "TreeNode": TreeNode, "Node": Node}
    for module in modules.values():
        names |= {name: getattr(module, name)
                  for name in getattr(module, "__all__", public_names(module))}
    for name, module in modules.items():
        names[name] = ModuleOrMember(module) if hasattr(module, name) else module
    return names


def load(path: Path) -> ModuleType:
    """The module's `_meter` counts its steps."""
    source, module = path.read_bytes(), ModuleType("cjudge_reference")
    names = vars(module)
    names.update(preloaded_names(), _meter=Meter(names))
    if re.search(rb"\bSorted(List|KeyList|Dict|Set)\b", source):
        names.update(public_names(importlib.import_module("sortedcontainers")))
    sys.modules[module.__name__] = module
    code = counted(ast.parse(source, path.name))
    exec(compile(code, path.name, "exec", dont_inherit=True), names)
    return module
