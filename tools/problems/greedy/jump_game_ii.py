"""You start at index 0 of nums. From index i you may jump forward by any distance up to
nums[i]. Return the fewest jumps that take you to the last index.
"""

from itertools import accumulate
from operator import add

from reference.kit import Inputs, OutOfReach, Random, ints

NUMBER = 45
TITLE = "Jump Game II"
PROTOTYPE = "int jump(int* nums, int numsSize)"
EXAMPLES = """
Input: nums = [2,4,1,0,1,3]
Output: 2
Input: nums = [5]
Output: 0
"""
CONSTRAINTS = """
1 <= nums.length <= 10^4
0 <= nums[i] <= 1000
The last index can be reached.
"""


def reaches(nums: list[int]) -> list[int]:
    """For each index, the furthest that one jump from there or from before it can go."""
    return list(accumulate(map(add, nums, range(len(nums))), max))


class Solution:
    def jump(self, nums: list[int]) -> int:
        furthest = reaches(nums)
        index = jumps = 0
        while index < len(nums) - 1:
            if furthest[index] == index:
                raise OutOfReach("the last index cannot be reached")
            index, jumps = furthest[index], jumps + 1
        return jumps


def valid(nums: list[int]) -> bool:
    return all(furthest > index for index, furthest in enumerate(reaches(nums)[:-1]))


def cases(random: Random) -> Inputs:
    yield from ([[1000] + [0] * 1000], [[1] * 9_999 + [0]], [ints(random, 10_000, 1, 5)])
