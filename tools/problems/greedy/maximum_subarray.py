"""Return the largest sum of a run of one or more consecutive values in nums."""

NUMBER = 53
TITLE = "Maximum Subarray"
PROTOTYPE = "int maxSubArray(int* nums, int numsSize)"
EXAMPLES = """
Input: nums = [3,-5,4,-1,6,-2]
Output: 9
Input: nums = [-8,-3,-6]
Output: -3
"""
CONSTRAINTS = """
1 <= nums.length <= 10^5
-10^4 <= nums[i] <= 10^4
"""


class Solution:
    def maxSubArray(self, nums: list[int]) -> int:
        best, ending_here = nums[0], 0
        for value in nums:
            ending_here = ending_here + value if ending_here > 0 else value
            if ending_here > best:
                best = ending_here
        return best
