"""The Python of a ruling. It sees the input by name, and HELPERS, some of which facts.py shares."""

from __future__ import annotations

import itertools
import math
import re
from collections import Counter
from datetime import date
from functools import cache
from typing import Any, Iterator

from reference.constraints.calls import CALLS
from reference.constraints.terms import Named
from reference.nodes import build_tree, tree_places


def all_differ(items: list[Any]) -> bool:
    is_nested = items and isinstance(items[0], list)
    return len(set(map(tuple, items) if is_nested else items)) == len(items)


def joins(edges: list[list[Any]]) -> int:
    """How many of the edges join two parts that the earlier ones left apart."""
    leader: dict[Any, Any] = {}
    for edge in edges:
        a, b = edge[0], edge[1]
        while a in leader:
            leader[a] = a = leader.get(leader[a], leader[a])
        while b in leader:
            leader[b] = b = leader.get(leader[b], leader[b])
        if a != b:
            leader[b] = a
    return len(leader)


def in_order(tree: list[Any]) -> list[int]:
    values: list[int] = []
    above: list[Any] = []
    node = build_tree(tree)
    while node or above:
        while node:
            above.append(node)
            node = node.left
        node = above.pop()
        values.append(node.val)
        node = node.right
    return values


def is_acyclic(edges: list[list[int]]) -> bool:
    waiting = Counter(edge[1] for edge in edges)
    targets: dict[int, list[int]] = {}
    for edge in edges:
        targets.setdefault(edge[0], []).append(edge[1])
    free = [node for node in targets if node not in waiting]
    for node in free:
        for target in targets.get(node, ()):
            waiting[target] -= 1
            if not waiting[target]:
                free.append(target)
    return not any(waiting.values())


def is_prime(number: int) -> bool:
    return number > 1 and all(number % each for each in range(2, math.isqrt(number) + 1))


def nodes(tree: list[Any]) -> list[Any]:
    return list(filter(None, tree_places(build_tree(tree))))


def cells(grid: list[Any], item: Any) -> set[tuple[int, int]]:
    return {(r, c) for r, row in enumerate(grid) for c, each in enumerate(row) if each == item}


def parts(some: set[tuple[int, int]]) -> int:
    """How many islands the cells form."""
    sides = [[(r, c), other] for r, c in some for other in ((r + 1, c), (r, c + 1))]
    return len(some) - joins([side for side in sides if side[1] in some])


def sizes(calls: list[Any], adding: str, removing: str) -> Iterator[tuple[str, int]]:
    """The method of each call, and how many items there are after it."""
    methods = [call[0] for call in calls]
    steps = ((each == adding) - (each == removing) for each in methods)
    return zip(methods, itertools.accumulate(steps))


def calls_in(named: Named) -> Iterator[tuple[Any, ...]]:
    """Each call after the constructor's, as ("put", 1, 5)."""
    unused = {name: iter(items) for name, items in named.items() if isinstance(items, list)}
    for method in named.get(CALLS, ()):
        yield method, *(next(unused[name]) for name in unused if name.startswith(f"{method}."))


OWN: tuple[Any, ...] = (
    all_differ, joins, in_order, is_acyclic, is_prime, nodes, cells, parts, sizes, Counter,
)
HELPERS = vars(math) | vars(itertools) | {each.__name__: each for each in OWN}
HELPERS |= {"re": re, "real_date": date}


@cache
def compiled(expression: str) -> Any:
    return compile(expression, "rulings.tsv", "eval")


def value_of(expression: str, named: Named) -> Any:
    try:
        return eval(compiled(expression), HELPERS | named | {"calls": list(calls_in(named))})
    except NameError as error:  # this copy of the page calls its arguments something else
        raise LookupError from error
