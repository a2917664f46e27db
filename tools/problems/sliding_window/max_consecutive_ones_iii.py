"""You may turn up to k zeros of nums into ones. Return the length of the longest run of ones that
you can make.
"""

from reference.kit import Inputs, Random, ints

NUMBER = 1004
TITLE = "Max Consecutive Ones III"
PROTOTYPE = "int longestOnes(int* nums, int numsSize, int k)"
EXAMPLES = """
Input: nums = [1,0,0,1,1,0,1], k = 1
Output: 4
Input: nums = [0,0], k = 0
Output: 0
"""
CONSTRAINTS = """
1 <= nums.length <= 10^5
nums[i] is 0 or 1.
0 <= k <= nums.length
"""


class Solution:
    def longestOnes(self, nums: list[int], k: int) -> int:
        zeros = [-1, *(index for index, bit in enumerate(nums) if not bit), len(nums)]
        runs = (after - before - 1 for before, after in zip(zeros, zeros[k + 1:]))
        return max(runs, default=len(nums))


def cases(random: Random) -> Inputs:
    yield [ints(random, 100_000, 0, 1), 25_000]  # the most work for a fresh count at each start
