"""Every value in nums is there exactly three times, but for one that is there once. Return that
one. Aim for linear time and constant extra memory.
"""

from collections import Counter

from reference.kit import Input, Inputs, Random, distinct, shuffled

NUMBER = 137
TITLE = "Single Number II"
PROTOTYPE = "int singleNumber(int* nums, int numsSize)"
NAMESAKES = [136]
TWINS = [136]
EXAMPLES = """
Input: nums = [7,-3,7,7]
Output: -3
Input: nums = [5,8,5,12,8,8,5]
Output: 12
"""
CONSTRAINTS = """
1 <= nums.length <= 3 * 10^4
-2^31 <= nums[i] <= 2^31 - 1
One value is in nums once, and every other value three times.
"""
EXTREMES = [-(2**31), 1 - 2**31, -1, 0, 1, 2**31 - 1]


class Solution:
    def singleNumber(self, nums: list[int]) -> int:
        return (3 * sum(set(nums)) - sum(nums)) // 2


def valid(nums: list[int]) -> bool:
    return [count for count in Counter(nums).values() if count != 3] == [1]


def draw(random: Random, size: int) -> Input:
    count = min(size // 3 + 1, 3000)
    pools = [range(-count, count), range(-(2**31), 2**31), EXTREMES]
    single, *others = random.sample(random.choice([p for p in pools if len(p) >= count]), count)
    return [shuffled(random, [single, *others * 3])]


def cases(random: Random) -> Inputs:
    # LeetCode accepts counting each value afresh, so the longest input ends that early.
    single, *others = distinct(random, 10_000, -(2**31), 2**31 - 1)
    nums = shuffled(random, others * 3)
    yield [[*nums[:3000], single, *nums[3000:]]]
