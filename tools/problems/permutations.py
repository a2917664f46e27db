"""Return every ordering of nums, in any order. There are 1 to 6 values, all different, from
-10 to 10.
"""

from __future__ import annotations

import itertools
from random import Random
from typing import Any, Iterator

from reference.loader import OutOfReach

NUMBER = 46
TITLE = "Permutations"
PROTOTYPE = "int** permute(int* nums, int numsSize, int* returnSize, int** returnColumnSizes)"
ORDER = "any-order"


class Solution:
    def permute(self, nums: list[int]) -> list[list[int]]:
        if len(nums) > 8 or len(set(nums)) < len(nums):
            raise OutOfReach("it takes up to 8 values, all different")
        return [list(ordering) for ordering in itertools.permutations(nums)]


def cases(random: Random) -> Iterator[list[Any]]:
    yield from ([nums] for nums in ([4, 5, 6], [7], [0, -1], [10, -10, 0]))
    yield from ([random.sample(range(-10, 11), size)] for size in (4, 5, 6))
