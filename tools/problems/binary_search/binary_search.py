"""The values in nums rise strictly. Return the index of target, or -1 if it is not there. Aim
for logarithmic time.
"""

from bisect import bisect_left

NUMBER = 704
TITLE = "Binary Search"
PROTOTYPE = "int search(int* nums, int numsSize, int target)"
NAMESAKES = [33]
TWINS = [33]
EXAMPLES = """
Input: nums = [-6,1,4,10,15], target = 10
Output: 3
Input: nums = [2,8], target = 5
Output: -1
"""
CONSTRAINTS = """
1 <= nums.length <= 10^4
-10^4 < nums[i], target < 10^4
All values of nums are unique.
nums is sorted in ascending order.
"""


class Solution:
    def search(self, nums: list[int], target: int) -> int:
        index = bisect_left(nums, target)
        return index if index < len(nums) and nums[index] == target else -1
