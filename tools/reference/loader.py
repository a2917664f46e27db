"""Loads a reference, with the names that LeetCode's Python needs no import for."""

from __future__ import annotations

import importlib
import sys
from pathlib import Path
from types import ModuleType
from typing import Any

from reference.nodes import ListNode, Node, TreeNode

# A later module hides an earlier one's names: `pow` must be the built-in one.
PRELOADED = "operator math builtins string bisect heapq itertools functools collections typing"
NAMED_ONLY = "copy random re sys"


class OutOfReach(Exception):
    """An input that a built-in reference turns down, and why."""


class BisectModuleOrFunction:
    """Solutions write both `bisect.bisect_left(...)` and `bisect(...)`."""

    def __getattr__(self, name: str) -> Any:
        return getattr(sys.modules["bisect"], name)

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        return self.bisect(*arguments, **keywords)


def preloaded_names() -> dict[str, Any]:
    names: dict[str, Any] = {}
    for name in PRELOADED.split():
        library = vars(importlib.import_module(name))
        names |= {key: value for key, value in library.items() if not key.startswith("_")}
    names |= {name: importlib.import_module(name) for name in f"{PRELOADED} {NAMED_ONLY}".split()}
    nodes = {"ListNode": ListNode, "TreeNode": TreeNode, "Node": Node}
    return names | nodes | {"bisect": BisectModuleOrFunction()}


def load(path: Path) -> ModuleType:
    module = ModuleType("cjudge_reference")
    vars(module).update(preloaded_names())
    sys.modules[module.__name__] = module
    exec(compile(path.read_bytes(), path.name, "exec", dont_inherit=True), vars(module))
    return module
