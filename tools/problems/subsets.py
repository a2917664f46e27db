"""Return every subset of nums, the empty one too. Neither their order nor the order inside
one counts. There are 1 to 10 values, all different, from -10 to 10.
"""

from __future__ import annotations

from random import Random
from typing import Any, Iterator

from reference.loader import OutOfReach

NUMBER = 78
TITLE = "Subsets"
PROTOTYPE = "int** subsets(int* nums, int numsSize, int* returnSize, int** returnColumnSizes)"
ORDER = "any-order-deep"


class Solution:
    def subsets(self, nums: list[int]) -> list[list[int]]:
        if len(nums) > 16 or len(set(nums)) < len(nums):
            raise OutOfReach("it takes up to 16 values, all different")
        found: list[list[int]] = [[]]
        for value in nums:
            found += [subset + [value] for subset in found]
        return found


def cases(random: Random) -> Iterator[list[Any]]:
    yield from ([nums] for nums in ([4, 5, 6], [0], [-1, 9], [10, 0, -10, 3]))
    yield from ([random.sample(range(-10, 11), size)] for size in (6, 10))
