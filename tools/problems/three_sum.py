"""Return each distinct trio of values, taken from three places in nums, whose sum is zero.
No order counts. There are 3 to 3000 values, each within 10^5 of zero.
"""

from __future__ import annotations

from collections import Counter
from random import Random
from typing import Any, Iterator

NUMBER = 15
TITLE = "3Sum"
PROTOTYPE = "int** threeSum(int* nums, int numsSize, int* returnSize, int** returnColumnSizes)"
ORDER = "any-order-deep"


class Solution:
    def threeSum(self, nums: list[int]) -> list[list[int]]:
        supply = Counter(nums)
        values = sorted(supply)
        trios = [
            [low, middle, -low - middle]
            for start, low in enumerate(values)
            if low <= 0
            for middle in values[start:]
            if -low - middle >= middle and -low - middle in supply
        ]
        return [trio for trio in trios if all(trio.count(v) <= supply[v] for v in trio)]


def cases(random: Random) -> Iterator[list[Any]]:
    yield [[-3, 1, 2, -1, 4, 0]]
    yield [[1, 2, 4]]
    yield [[0, 0, 0]]
    yield [[0, 0, 1]]
    yield [[-7, -2, -1, -5]]
    yield [[-4, 2, -4, 2, 0, 0, 4, 4, 8]]
    yield [[-6, -6, 0, 0, 6]]
    yield [[-100_000, 50_000, 100_000, 50_000, 0]]
    yield [[random.randint(-12, 12) for _ in range(60)]]
    yield [list(range(-50, 51))]
    yield [[0] * 3000]
    # Three odd values never sum to zero, so the answer stays small.
    yield [[2 * random.randint(-50_000, 49_999) + 1 for _ in range(2997)] + [0, 2, -40]]
