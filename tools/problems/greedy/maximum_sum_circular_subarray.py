"""nums is a ring: its first value follows its last. Return the largest sum of one or more values
in a row on that ring. No place may count twice.
"""

from itertools import accumulate

NUMBER = 918
TITLE = "Maximum Sum Circular Subarray"
PROTOTYPE = "int maxSubarraySumCircular(int* nums, int numsSize)"
EXAMPLES = """
Input: nums = [4,-9,2,-1,6]
Output: 11
Input: nums = [-8,-5,-7]
Output: -5
"""
CONSTRAINTS = """
1 <= nums.length <= 3 * 10^4
-3 * 10^4 <= nums[i] <= 3 * 10^4
"""


def largest_run(nums: list[int]) -> int:
    return max(accumulate(nums, lambda run, value: run + value if run > 0 else value))


class Solution:
    def maxSubarraySumCircular(self, nums: list[int]) -> int:
        straight = largest_run(nums)
        wrapped = sum(nums) + largest_run([-value for value in nums])  # all but the worst run
        return straight if straight < 0 else max(straight, wrapped)
