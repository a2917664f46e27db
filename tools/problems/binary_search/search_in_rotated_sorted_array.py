"""Different values were put in rising order, and then some of them, perhaps none, were moved
as a block from the front to the back. Return the index of target, or -1 if it is not there.
Aim for logarithmic time.
"""

from reference.kit import Input, Inputs, Random, distinct, rotated

NUMBER = 33
TITLE = "Search in Rotated Sorted Array"
PROTOTYPE = "int search(int* nums, int numsSize, int target)"
NAMESAKES = [704]
TWINS = [704]
EXAMPLES = """
Input: nums = [8,12,-3,0,5], target = 12
Output: 1
Input: nums = [9,2,6], target = 7
Output: -1
"""
CONSTRAINTS = """
1 <= nums.length <= 5000
-10^4 <= nums[i], target <= 10^4
All values of nums are unique.
nums is a rotation of a rising array.
"""


class Solution:
    def search(self, nums: list[int], target: int) -> int:
        return nums.index(target) if target in nums else -1


def valid(nums: list[int], target: int) -> bool:
    return rotated(nums, -nums.index(min(nums))) == nums


def draw(random: Random, size: int) -> Input:
    nums = rotated(distinct(random, size, -size, size), random.randrange(size))
    return [nums, random.choice(nums) + random.choice([-1, 0, 1])]


def cases(random: Random) -> Inputs:
    yield draw(random, 5000)
