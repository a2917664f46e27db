"""How large an input is."""

from __future__ import annotations

from itertools import chain
from typing import Any

from reference.interface import Input


def leaves(value: Any) -> list[Any]:
    """The numbers and characters in a value, in order."""
    found = [value]
    while kinds := set(map(type, found)) & {list, str}:
        if kinds == {str} and set(map(type, found)) == kinds:
            return list("".join(found))
        if all(isinstance(item, list) for item in found):
            found = list(chain.from_iterable(found))
        else:
            return [leaf for item in found for leaf in leaves(item)]
    return [item for item in found if item is not None] if None in found else found


def is_scalar(value: Any) -> bool:
    return not isinstance(value, (list, str))


def size_of(values: Input) -> int:
    if all(map(is_scalar, values)):
        return int(max((abs(value) for value in values), default=0))
    return sum(len(leaves(value)) for value in values if not is_scalar(value))
