"""Houses stand in a row, and house i holds nums[i] in money. Return the most that you can
take from them without choosing two that are next to each other.
"""

NUMBER = 198
TITLE = "House Robber"
PROTOTYPE = "int rob(int* nums, int numsSize)"
NAMESAKES = [213]
TWINS = [213]
EXAMPLES = """
Input: nums = [6,1,2,8]
Output: 14
Input: nums = [4,7,5]
Output: 9
"""
CONSTRAINTS = """
1 <= nums.length <= 100
0 <= nums[i] <= 400
"""


class Solution:
    def rob(self, nums: list[int]) -> int:
        before = best = 0
        for money in nums:
            before, best = best, max(best, before + money)
        return best
