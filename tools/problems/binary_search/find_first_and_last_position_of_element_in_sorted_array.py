"""The values in nums never fall. Return the first and the last index that hold target, or
[-1,-1] if none does. Aim for logarithmic time.
"""

from bisect import bisect_left, bisect_right

NUMBER = 34
TITLE = "Find First and Last Position of Element in Sorted Array"
PROTOTYPE = "int* searchRange(int* nums, int numsSize, int target, int* returnSize)"
EXAMPLES = """
Input: nums = [-2,4,4,4,9], target = 4
Output: [1,3]
Input: nums = [1,6], target = 3
Output: [-1,-1]
"""
CONSTRAINTS = """
0 <= nums.length <= 10^5
-10^9 <= nums[i], target <= 10^9
nums is sorted in non-decreasing order.
"""


class Solution:
    def searchRange(self, nums: list[int], target: int) -> list[int]:
        start, end = bisect_left(nums, target), bisect_right(nums, target)
        return [start, end - 1] if start < end else [-1, -1]
