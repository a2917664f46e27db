"""Put a + or a - in front of every value of nums and add them up. Count the choices of
signs that give target. +0 and -0 are different choices.
"""

from operator import add

from reference.kit import Input, Inputs, Random, ints

NUMBER = 494
TITLE = "Target Sum"
PROTOTYPE = "int findTargetSumWays(int* nums, int numsSize, int target)"
EXAMPLES = """
Input: nums = [3,1,2,4], target = 4
Output: 2
Input: nums = [0,5], target = -5
Output: 2
"""
CONSTRAINTS = """
1 <= nums.length <= 20
0 <= nums[i] <= 1000
-1000 <= target <= 1000
The sum of nums is at most 1000.
"""


class Solution:
    def findTargetSumWays(self, nums: list[int], target: int) -> int:
        # The values that get a minus must add up to half of what is too much.
        half, odd = divmod(sum(nums) - target, 2)
        if odd or half < 0:
            return 0
        ways = [1] + [0] * half
        for value in nums:
            ways = list(map(add, ways, [0] * value + ways))
        return ways[half]


def valid(nums: list[int], target: int) -> bool:
    return sum(nums) <= 1000


def draw(random: Random, size: int) -> Input:
    nums = ints(random, min(size, 13), 0, random.choice([5, 50]))
    return [nums, sum(random.choice((value, -value)) for value in nums)]


def cases(random: Random) -> Inputs:
    yield from ([[8], -1000], [[8], 1000], [[1000], -1000], [[0] * 20, 0], [[50] * 20, 0])
