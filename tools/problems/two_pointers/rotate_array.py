"""Move every value of nums k places to the right, in place. A value that leaves at the end
comes back in at the start. Aim for constant extra memory.
"""

NUMBER = 189
TITLE = "Rotate Array"
PROTOTYPE = "void rotate(int* nums, int numsSize, int k)"
SAME_NAME = [48]
EXAMPLES = """
Input: nums = [8,-3,5,0,6], k = 2
Output: [0,6,8,-3,5]
Input: nums = [4,9,1], k = 7
Output: [1,4,9]
"""
CONSTRAINTS = """
1 <= nums.length <= 10^5
-2^31 <= nums[i] <= 2^31 - 1
0 <= k <= 10^5
"""


class Solution:
    def rotate(self, nums: list[int], k: int) -> None:
        split = len(nums) - k % len(nums)
        nums[:] = nums[split:] + nums[:split]
