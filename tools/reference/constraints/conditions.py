"""Evaluates the Python of a ruling. It sees the input by name, and the names of HELPERS."""

from __future__ import annotations

import itertools
import math
from collections import Counter
from functools import cache
from typing import Any, Iterator

from reference.constraints.calls import CALLS
from reference.constraints.terms import Named
from reference.nodes import build_tree, tree_places


def all_differ(items: list[Any]) -> bool:
    is_nested = items and isinstance(items[0], list)
    return len(set(map(tuple, items) if is_nested else items)) == len(items)


def joins(edges: list[list[int]]) -> int:
    """How many of the edges join two parts that the earlier ones left apart."""
    leader: dict[int, int] = {}
    for edge in edges:
        a, b = edge[0], edge[1]
        while a in leader:
            leader[a] = a = leader.get(leader[a], leader[a])
        while b in leader:
            leader[b] = b = leader.get(leader[b], leader[b])
        if a != b:
            leader[b] = a
    return len(leader)


def is_prime(number: int) -> bool:
    return number > 1 and all(number % each for each in range(2, math.isqrt(number) + 1))


def nodes(tree: list[Any]) -> list[Any]:
    return list(filter(None, tree_places(build_tree(tree))))


def calls_in(named: Named) -> Iterator[tuple[Any, ...]]:
    """Each call after the constructor's, as ("put", 1, 5)."""
    unused = {name: iter(items) for name, items in named.items() if "." in name}
    for method in named.get(CALLS, ()):
        yield method, *(next(unused[name]) for name in unused if name.startswith(f"{method}."))


HELPERS = vars(math) | vars(itertools) | {
    each.__name__: each for each in (Counter, all_differ, joins, is_prime, nodes, pow)
}


@cache
def compiled(expression: str) -> Any:
    return compile(expression, "rulings.tsv", "eval")


def value_of(expression: str, named: Named) -> Any:
    try:
        return eval(compiled(expression), HELPERS | named | {"calls": list(calls_in(named))})
    except NameError as error:  # this copy of the page calls its arguments something else
        raise LookupError from error
