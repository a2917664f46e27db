"""nums is sorted. Keep no more than two copies of each value, move those to the front, still in
order, and return how many they are. What lies behind them does not matter. Use no second array.
"""

NUMBER = 80
TITLE = "Remove Duplicates from Sorted Array II"
PROTOTYPE = "int removeDuplicates(int* nums, int numsSize)"
NAMESAKES = [26]
TWINS = [26]
EXAMPLES = """
Input: nums = [-4,-4,-4,-4,0,6,6]
Output: 5, nums = [-4,-4,0,6,6,_,_]
Input: nums = [5,8,8,8]
Output: 3, nums = [5,8,8,_]
"""
CONSTRAINTS = """
1 <= nums.length <= 3 * 10^4
-10^4 <= nums[i] <= 10^4
nums is sorted in non-decreasing order.
"""


class Solution:
    def removeDuplicates(self, nums: list[int]) -> int:
        nums[2:] = [value for earlier, value in zip(nums, nums[2:]) if value != earlier]
        return len(nums)
