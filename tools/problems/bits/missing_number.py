"""The n values in nums are all of the numbers from 0 to n but one, in any order. Return the
one that is left out. Aim for linear time and constant extra memory.
"""

NUMBER = 268
TITLE = "Missing Number"
PROTOTYPE = "int missingNumber(int* nums, int numsSize)"
EXAMPLES = """
Input: nums = [4,0,1,2]
Output: 3
Input: nums = [2,1]
Output: 0
"""
CONSTRAINTS = """
n == nums.length
1 <= n <= 10^4
0 <= nums[i] <= n
All values of nums are unique.
"""


class Solution:
    def missingNumber(self, nums: list[int]) -> int:
        return sum(range(len(nums) + 1)) - sum(nums)
