"""Return the index of a value that is larger than its neighbours. A value at an end of nums has
only one neighbour to beat. If there are several, any will do. Aim for O(log n) time.
"""

from reference.kit import Inputs, Random

NUMBER = 162
TITLE = "Find Peak Element"
PROTOTYPE = "int findPeakElement(int* nums, int numsSize)"
EXAMPLES = """
Input: nums = [2,6,9,4,3]
Output: 2
Input: nums = [8,5,-1]
Output: 0
"""
CONSTRAINTS = """
1 <= nums.length <= 1000
-2^31 <= nums[i] <= 2^31 - 1
nums[i] != nums[i + 1]
"""


class Solution:
    def findPeakElement(self, nums: list[int]) -> int:
        return nums.index(max(nums))


def check(nums: list[int], answer: int) -> bool:
    return 0 <= answer < len(nums) and nums[answer] == max(nums[max(answer - 1, 0):answer + 2])


def cases(random: Random) -> Inputs:
    yield from ([[-(2**31)]], [[-(2**31), 1 - 2**31]], [[2**31 - 1, -(2**31)]])
    for top in (1, 998):  # the only peak
        yield [[-abs(index - top) for index in range(1000)]]
