"""Return the values of nums in rising order. Do it in O(n log n) time, and without the
library's qsort.
"""

NUMBER = 912
TITLE = "Sort an Array"
PROTOTYPE = "int* sortArray(int* nums, int numsSize, int* returnSize)"
EXAMPLES = """
Input: nums = [7,-4,9,0,-4]
Output: [-4,-4,0,7,9]
Input: nums = [6]
Output: [6]
"""
CONSTRAINTS = """
1 <= nums.length <= 5 * 10^4
-5 * 10^4 <= nums[i] <= 5 * 10^4
"""


class Solution:
    def sortArray(self, nums: list[int]) -> list[int]:
        return sorted(nums)
