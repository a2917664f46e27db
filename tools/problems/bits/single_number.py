"""Every value in nums is there exactly twice, but for one that is there once. Return that one.
Aim for linear time and constant extra memory.
"""

from collections import Counter

from reference.kit import Input, Inputs, Random, distinct, shuffled

NUMBER = 136
TITLE = "Single Number"
PROTOTYPE = "int singleNumber(int* nums, int numsSize)"
NAMESAKES = [137]
TWINS = [137]
EXAMPLES = """
Input: nums = [7,-3,5,7,5]
Output: -3
Input: nums = [12]
Output: 12
"""
CONSTRAINTS = """
1 <= nums.length <= 3 * 10^4
-3 * 10^4 <= nums[i] <= 3 * 10^4
One value is in nums once, and every other value twice.
"""


class Solution:
    def singleNumber(self, nums: list[int]) -> int:
        return 2 * sum(set(nums)) - sum(nums)


def valid(nums: list[int]) -> bool:
    counts = list(Counter(nums).values())
    return counts.count(1) == 1 and max(counts) <= 2


def with_single(random: Random, pairs: int, reach: int, place: int) -> Input:
    single, *others = distinct(random, pairs + 1, -reach, reach)
    nums = shuffled(random, others * 2)
    nums.insert(place, single)
    return [nums]


def draw(random: Random, size: int) -> Input:
    pairs = size // 2
    return with_single(random, pairs, random.choice([size, 30_000]), random.randint(0, 2 * pairs))


def cases(random: Random) -> Inputs:
    # LeetCode accepts counting each value afresh, so the longest input ends that early.
    yield with_single(random, 14_999, 30_000, 3000)
    yield with_single(random, 7000, 30_000, 14_000)
