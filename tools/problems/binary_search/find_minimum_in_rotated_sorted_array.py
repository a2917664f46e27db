"""Different values were put in rising order, and then some of them, perhaps none, were moved
as a block from the front to the back. Return the smallest value. Aim for logarithmic time.
"""

from reference.kit import Input, Inputs, Random, distinct, rotated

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


def draw(random: Random, size: int) -> Input:
    reach = random.choice([size, 5000])
    return [rotated(distinct(random, size, -reach, reach), random.randrange(size))]


def cases(random: Random) -> Inputs:
    yield draw(random, 5000)
