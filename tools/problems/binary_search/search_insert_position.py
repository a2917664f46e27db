"""The values in nums rise strictly. Return the index of target or, if it is missing, the index
at which it would have to go to keep the order. Aim for logarithmic time.
"""

from bisect import bisect_left

NUMBER = 35
TITLE = "Search Insert Position"
PROTOTYPE = "int searchInsert(int* nums, int numsSize, int target)"
EXAMPLES = """
Input: nums = [-4,2,8,11], target = 8
Output: 2
Input: nums = [3,9], target = 12
Output: 2
"""
CONSTRAINTS = """
1 <= nums.length <= 10^4
-10^4 <= nums[i], target <= 10^4
nums is sorted in strictly increasing order.
"""


class Solution:
    def searchInsert(self, nums: list[int], target: int) -> int:
        return bisect_left(nums, target)
