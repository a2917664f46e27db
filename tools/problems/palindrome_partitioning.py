"""Return every way to cut s into pieces that each read the same backwards. The ways may come
in any order, and the pieces of one go from left to right. s has 1 to 16 small letters.
"""

from __future__ import annotations

from random import Random
from typing import Any, Iterator

from reference.loader import OutOfReach

NUMBER = 131
TITLE = "Palindrome Partitioning"
PROTOTYPE = "char*** partition(char* s, int* returnSize, int** returnColumnSizes)"
ORDER = "any-order"


class Solution:
    def partition(self, s: str) -> list[list[str]]:
        if len(s) > 18:
            raise OutOfReach("it takes up to 18 letters")
        ways: list[list[list[str]]] = [[[]]]
        for end in range(1, len(s) + 1):
            pieces = [(start, s[start:end]) for start in range(end)]
            mirrored = [(start, piece) for start, piece in pieces if piece == piece[::-1]]
            ways.append([way + [piece] for start, piece in mirrored for way in ways[start]])
        return ways[-1]


def cases(random: Random) -> Iterator[list[Any]]:
    yield from ([s] for s in ("noon", "q", "xy", "zz", "level", "abca", "abcdefghijklmnop"))
    yield ["abcdefghhgfedcba"]
    yield ["".join(random.choices("abc", k=12))]
    yield ["e" * 16]
