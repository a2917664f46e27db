"""Pick values from nums, keeping their order, so that each is greater than the one picked
before it. Return the most that can be picked.
"""

from bisect import bisect_left

NUMBER = 300
TITLE = "Longest Increasing Subsequence"
PROTOTYPE = "int lengthOfLIS(int* nums, int numsSize)"
SAME_NAME = [2407]
EXAMPLES = """
Input: nums = [5,8,1,6,2,7,9]
Output: 4
Input: nums = [3,3,2]
Output: 1
"""
CONSTRAINTS = """
1 <= nums.length <= 2500
-10^4 <= nums[i] <= 10^4
"""


class Solution:
    def lengthOfLIS(self, nums: list[int]) -> int:
        ends: list[int] = []  # ends[k] is the least value that can end a pick of k + 1
        for value in nums:
            place = bisect_left(ends, value)
            if place == len(ends):
                ends.append(value)
            ends[place] = value
        return len(ends)
