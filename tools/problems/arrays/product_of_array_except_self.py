"""Return an array that holds, for each place in nums, the product of the values at all the
other places. Aim for linear time, and do without division.
"""

from itertools import accumulate
from math import prod
from operator import mul

from reference.kit import Input, Inputs, Random, ints, shuffled

NUMBER = 238
TITLE = "Product of Array Except Self"
PROTOTYPE = "int* productExceptSelf(int* nums, int numsSize, int* returnSize)"
EXAMPLES = """
Input: nums = [3,5,-2]
Output: [-10,-6,15]
Input: nums = [4,0,7,2]
Output: [0,56,0,0]
"""
CONSTRAINTS = """
2 <= nums.length <= 10^5
-30 <= nums[i] <= 30
Every answer, and the product of every prefix and suffix of nums, fits in an int.
"""


class Solution:
    def productExceptSelf(self, nums: list[int]) -> list[int]:
        before = accumulate(nums[:-1], mul, initial=1)
        after = list(accumulate(reversed(nums[1:]), mul, initial=1))
        return list(map(mul, before, reversed(after)))


def valid(nums: list[int]) -> bool:
    """Accepted solutions often multiply all the values but the zeros, so that must fit too."""
    factors = [abs(value) for value in nums if abs(value) > 1]
    return len(factors) < 31 and prod(factors) < 2**31


def draw(random: Random, size: int) -> Input:
    """A few large factors, and perhaps a zero, among ones of either sign."""
    factors = ints(random, min(size, 6), -30, 30) + ints(random, 1, -1, 1)
    return [shuffled(random, factors + random.choices([-1, 1], k=max(size - 7, 0)))]


def cases(random: Random) -> Inputs:
    yield draw(random, 100_000)
    yield [[3, -7, *random.choices([-1, 1], k=99_995), 30, 2, -11]]
