"""Different values were put in rising order, and then some of them, perhaps none, were moved
as a block from the front to the back. Return the smallest value. Aim for logarithmic time.
"""

from reference.kit import Inputs, Random, distinct, rotated

NUMBER = 153
TITLE = "Find Minimum in Rotated Sorted Array"
PROTOTYPE = "int findMin(int* nums, int numsSize)"
NAMESAKES = [154]
TWINS = [154]
EXAMPLES = """
Input: nums = [8,12,-3,0,5]
Output: -3
Input: nums = [2,6,9]
Output: 2
"""
CONSTRAINTS = """
1 <= nums.length <= 5000
-5000 <= nums[i] <= 5000
All values of nums are unique.
nums is a rotation of a rising array.
"""


class Solution:
    def findMin(self, nums: list[int]) -> int:
        return min(nums)


def valid(nums: list[int]) -> bool:
    return rotated(nums, -nums.index(min(nums))) == nums


def cases(random: Random) -> Inputs:
    yield from ([nums] for nums in ([5000], [-5000], [5000, -5000]))
    for size in range(1, 17):
        for steps in range(size):
            yield [rotated(distinct(random, size, -20, 30), steps)]
    for steps in (0, 1, 1777, 4999):
        yield [rotated(distinct(random, 5000, -5000, 5000), steps)]
