"""Return the first index at which the values before it and the values after it have the same
sum, or -1 if there is none. The sum of no values is 0.
"""

from reference.kit import Inputs, Random, ints, shuffled

NUMBER = 724
TITLE = "Find Pivot Index"
PROTOTYPE = "int pivotIndex(int* nums, int numsSize)"
EXAMPLES = """
Input: nums = [4,-1,8,1,2]
Output: 2
Input: nums = [5,3]
Output: -1
Input: nums = [6,-6,9]
Output: 2
"""
CONSTRAINTS = """
1 <= nums.length <= 10^4
-1000 <= nums[i] <= 1000
"""


class Solution:
    def pivotIndex(self, nums: list[int]) -> int:
        before, total = 0, sum(nums)
        for index, value in enumerate(nums):
            if before == total - before - value:
                return index
            before += value
        return -1


def cases(random: Random) -> Inputs:
    half = ints(random, 4999, 1, 1000)
    yield [[*half, -7, *shuffled(random, half)]]
