"""Exactly one pair of places in nums holds values whose sum is target. Return those two
indexes, in either order. There are 2 to 10^4 values, each within 10^9 of zero.
"""

from __future__ import annotations

from random import Random
from typing import Any, Iterator

from reference.loader import OutOfReach

NUMBER = 1
TITLE = "Two Sum"
PROTOTYPE = "int* twoSum(int* nums, int numsSize, int target, int* returnSize)"
ORDER = "any-order"


class Solution:
    def twoSum(self, nums: list[int], target: int) -> list[int]:
        index_of: dict[int, int] = {}
        for index, value in enumerate(nums):
            if target - value in index_of:
                return [index_of[target - value], index]
            index_of[value] = index
        raise OutOfReach("no two values add up to the target")


def check(nums: list[int], target: int, answer: list[int]) -> bool:
    in_range = len(set(answer)) == len(answer) == 2 and all(0 <= i < len(nums) for i in answer)
    return in_range and nums[answer[0]] + nums[answer[1]] == target


def planted(random: Random, size: int, reach: int, first: int) -> list[Any]:
    """Only the planted pair is odd, and no even pair reaches their sum."""
    nums = [4 * random.randint(-reach, reach) for _ in range(size)]
    nums[first], nums[-1] = nums[first] + 1, nums[-1] + 1
    return [nums, nums[first] + nums[-1]]


def cases(random: Random) -> Iterator[list[Any]]:
    yield [[8, 1, 14, 6], 9]
    yield [[5, 2, 8], 10]
    yield [[7, 7], 14]
    yield [[0, 6, 9, 0], 0]
    yield [[-5, 12, 5, 40], 0]
    yield [[-2, -9, -4, -20], -13]
    yield [[4, 11, 4, 30, 2], 32]
    yield [[1_000_000_000, 3, -1_000_000_000], 0]
    yield [[-1_000_000_000, 999_999_999, 1], 1_000_000_000]
    yield planted(random, 40, 100_000_000, 17)
    yield planted(random, 10_000, 2_400, 150)
