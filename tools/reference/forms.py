"""The problems whose input is not the argument list: judge/forms/drivers.c, for a reference.

Each driver gets the reference's module, its method, and the page's values with nodes built.
"""

from __future__ import annotations

from types import ModuleType, SimpleNamespace
from typing import Any, Callable, Iterable

from reference.nodes import list_nodes, tree_places

Solve = Callable[..., Any]


def node_holding(nodes: Iterable[Any], value: int) -> Any:
    for node in nodes:
        if node and node.val == value:
            return node
    raise ValueError(f"no node of the input holds {value}")


def tree_node(root: Any, value: int) -> Any:
    return node_holding(tree_places(root), value)


def close_cycle(head: Any, pos: int) -> list[Any]:
    nodes = list_nodes(head)
    if pos >= 0:
        nodes[-1].next = nodes[pos]
    return nodes


def has_cycle(_: ModuleType, solve: Solve, head: Any, pos: int) -> Any:
    close_cycle(head, pos)
    return solve(head)


def detect_cycle(_: ModuleType, solve: Solve, head: Any, pos: int) -> str:
    nodes = close_cycle(head, pos)
    entry = solve(head)
    return f"tail connects to node index {nodes.index(entry)}" if entry else "no cycle"


def intersection(
    _: ModuleType, solve: Solve, value: int, a: Any, b: Any, skip_a: int, skip_b: int
) -> str:
    if value and skip_b:
        list_nodes(b)[skip_b - 1].next = list_nodes(a)[skip_a]
    elif value:
        b = list_nodes(a)[skip_a]
    shared = solve(a, b)
    return f"Intersected at '{shared.val}'" if shared else "No intersection"


def ancestor(_: ModuleType, solve: Solve, root: Any, p: int, q: int) -> Any:
    return solve(root, tree_node(root, p), tree_node(root, q)).val


def delete_node(_: ModuleType, solve: Solve, head: Any, value: int) -> None:
    solve(node_holding(list_nodes(head), value))


def distance_k(_: ModuleType, solve: Solve, root: Any, target: int, k: int) -> Any:
    return solve(root, tree_node(root, target), k)


def first_bad_version(module: ModuleType, solve: Solve, n: int, bad: int) -> Any:
    vars(module)["isBadVersion"] = lambda version: version >= bad
    return solve(n)


def guess_number(module: ModuleType, solve: Solve, n: int, pick: int) -> Any:
    vars(module)["guess"] = lambda number: (pick > number) - (pick < number)
    return solve(n)


def mountain(_: ModuleType, solve: Solve, items: list[int], target: int) -> Any:
    return solve(target, SimpleNamespace(get=items.__getitem__, length=items.__len__))


def tree_round_trip(module: ModuleType, serialize: Solve, root: Any) -> Any:
    return module.Codec().deserialize(serialize(root))


def text_round_trip(_: ModuleType, encode: Any, text: str) -> Any:
    return encode.__self__.decode(encode(text))


DRIVERS: list[Callable[..., Any]] = [
    has_cycle,
    detect_cycle,
    intersection,
    ancestor,
    delete_node,
    distance_k,
    first_bad_version,
    guess_number,
    mountain,
    tree_round_trip,
    text_round_trip,
]
FORMS = {driver.__name__: driver for driver in DRIVERS}
