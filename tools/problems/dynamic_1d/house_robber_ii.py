"""Houses stand in a ring, so the last is next to the first, and house i holds nums[i] in
money. Return the most that you can take from them without choosing two that are next to
each other. A house that stands alone may be chosen.
"""

NUMBER = 213
TITLE = "House Robber II"
PROTOTYPE = "int rob(int* nums, int numsSize)"
NAMESAKES = [198]
TWINS = [198]
EXAMPLES = """
Input: nums = [6,1,2,8]
Output: 9
Input: nums = [4,7,5]
Output: 7
"""
CONSTRAINTS = """
1 <= nums.length <= 100
0 <= nums[i] <= 1000
"""


def best_in_row(nums: list[int]) -> int:
    before = best = 0
    for money in nums:
        before, best = best, max(best, before + money)
    return best


class Solution:
    def rob(self, nums: list[int]) -> int:
        return max(nums[0], best_in_row(nums[1:]), best_in_row(nums[:-1]))
