"""nums is sorted. Move one copy of each of its values to the front, still in order, and return
how many those are. What lies behind them does not matter.
"""

from reference.kit import Inputs, Random

NUMBER = 26
TITLE = "Remove Duplicates from Sorted Array"
PROTOTYPE = "int removeDuplicates(int* nums, int numsSize)"
NAMESAKES = [80]
TWINS = [80]
EXAMPLES = """
Input: nums = [-4,-4,0,6,6,6]
Output: 3, nums = [-4,0,6,_,_,_]
Input: nums = [5,8,8]
Output: 2, nums = [5,8,_]
"""
CONSTRAINTS = """
1 <= nums.length <= 3 * 10^4
-100 <= nums[i] <= 100
nums is sorted in non-decreasing order.
"""


class Solution:
    def removeDuplicates(self, nums: list[int]) -> int:
        nums[:] = dict.fromkeys(nums)
        return len(nums)


def cases(random: Random) -> Inputs:
    yield [list(range(-100, 101))]  # every value that there is
