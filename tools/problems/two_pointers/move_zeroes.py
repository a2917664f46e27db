"""Rearrange nums, in place, so that its zeros come last and the other values keep their order.
Do it without a second array.
"""

from reference.kit import Inputs, Random, ints

NUMBER = 283
TITLE = "Move Zeroes"
PROTOTYPE = "void moveZeroes(int* nums, int numsSize)"
EXAMPLES = """
Input: nums = [6,0,0,-2,0,4]
Output: [6,-2,4,0,0,0]
Input: nums = [9,5]
Output: [9,5]
"""
CONSTRAINTS = """
1 <= nums.length <= 10^4
-2^31 <= nums[i] <= 2^31 - 1
"""


class Solution:
    def moveZeroes(self, nums: list[int]) -> None:
        nums.sort(key=lambda value: value == 0)


def cases(random: Random) -> Inputs:
    yield [[0, -(2**31), 0, 2**31 - 1, 65_536, 0, -1]]
    yield [[0] * 5000 + ints(random, 5000, -9, 9)]
