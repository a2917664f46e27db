"""The values in nums never fall, and some may be negative. Return their squares, from the
smallest to the largest. Aim for linear time.
"""

NUMBER = 977
TITLE = "Squares of a Sorted Array"
PROTOTYPE = "int* sortedSquares(int* nums, int numsSize, int* returnSize)"
EXAMPLES = """
Input: nums = [-6,-2,1,2,5]
Output: [1,4,4,25,36]
Input: nums = [-9,-8]
Output: [64,81]
"""
CONSTRAINTS = """
1 <= nums.length <= 10^4
-10^4 <= nums[i] <= 10^4
nums is sorted in non-decreasing order.
"""


class Solution:
    def sortedSquares(self, nums: list[int]) -> list[int]:
        return sorted(value * value for value in nums)
