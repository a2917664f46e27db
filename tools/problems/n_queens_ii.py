"""Count the ways to put n queens on an n x n board so that no two share a row, a column or
a diagonal. n is 1 to 9.
"""

from __future__ import annotations

from random import Random
from typing import Any, Iterator

from problems.n_queens import placements

NUMBER = 52
TITLE = "N-Queens II"
PROTOTYPE = "int totalNQueens(int n)"
ORDER = "exact"


class Solution:
    def totalNQueens(self, n: int) -> int:
        return len(placements(n))


def cases(random: Random) -> Iterator[list[Any]]:
    return ([n] for n in (4, 1, 2, 3, 5, 6, 7, 8, 9))
