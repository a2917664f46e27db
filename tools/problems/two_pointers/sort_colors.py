"""nums holds only 0, 1 and 2. Sort it in place, without a library's sort. Aim for one pass."""

NUMBER = 75
TITLE = "Sort Colors"
PROTOTYPE = "void sortColors(int* nums, int numsSize)"
EXAMPLES = """
Input: nums = [1,2,0,2,1]
Output: [0,1,1,2,2]
Input: nums = [2,0]
Output: [0,2]
"""
CONSTRAINTS = """
1 <= nums.length <= 300
0 <= nums[i] <= 2
"""


class Solution:
    def sortColors(self, nums: list[int]) -> None:
        nums.sort()
