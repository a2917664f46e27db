"""Return every collection of candidates whose sum is target. A candidate may be used many
times, and no order counts. There are 1 to 30 different candidates from 2 to 40, target is 1
to 40, and there are fewer than 150 answers.
"""

from __future__ import annotations

from random import Random
from typing import Any, Iterator

from reference.loader import OutOfReach

NUMBER = 39
TITLE = "Combination Sum"
PROTOTYPE = (
    "int** combinationSum(int* candidates, int candidatesSize, int target, "
    "int* returnSize, int** returnColumnSizes)"
)
ORDER = "any-order-deep"


class Solution:
    def combinationSum(self, candidates: list[int], target: int) -> list[list[int]]:
        if min(candidates, default=1) < 1 or not 0 <= target <= 500:
            raise OutOfReach("it takes positive candidates and a target up to 500")
        ways: list[list[list[int]]] = [[] for _ in range(target + 1)]
        ways[0].append([])
        for value in sorted(set(candidates)):
            for total in range(value, target + 1):
                ways[total] += [way + [value] for way in ways[total - value]]
        return sorted(ways[target])


def cases(random: Random) -> Iterator[list[Any]]:
    yield [[3, 4, 5, 9], 9]
    yield [[5], 3]
    yield [[2], 1]
    yield [[40], 40]
    yield [[2], 40]
    yield [[4, 6, 8], 13]
    yield [[9, 12, 2, 7, 3], 11]
    yield [[7, 2, 5, 3], 40]
    yield [random.sample(range(11, 41), 30), 40]
    yield [random.sample(range(2, 32), 30), 20]
