"""Return an array that holds, for each place in nums, the product of the values at all the
other places. Aim for linear time, and do without division.
"""

from itertools import accumulate
from math import prod
from operator import mul

from reference.kit import Inputs, Random, ints, shuffled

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


def cases(random: Random) -> Inputs:
    yield from ([nums] for nums in ([0, 0], [0, 5], [5, 0], [-30, 30] * 3, [29] * 6 + [3]))
    for _ in range(150):
        factors = ints(random, random.randint(2, 6), -30, 30)
        yield [shuffled(random, factors + ints(random, random.randrange(4), -1, 1))]
    signs = random.choices([-1, 1], k=99_995)
    yield [[3, -7, *signs, 30, 2, -11]]
    yield [[2, *signs, 0, 5, -9, 13]]
