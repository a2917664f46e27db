"""Return each distinct trio of values, taken from three places in nums, whose sum is zero.
The trios, and the values within a trio, may come in any order.
"""

from bisect import bisect_left, bisect_right
from collections import Counter
from itertools import islice

from reference.kit import Inputs, Iterator, Random, ints

NUMBER = 15
TITLE = "3Sum"
PROTOTYPE = "int** threeSum(int* nums, int numsSize, int* returnSize, int** returnColumnSizes)"
EXAMPLES = """
Input: nums = [-3,1,2,-1,4,0]
Output: [[-3,-1,4],[-3,1,2],[-1,0,1]]
Input: nums = [1,2,4]
Output: []
"""
CONSTRAINTS = """
3 <= nums.length <= 3000
-10^5 <= nums[i] <= 10^5
"""
ORDER = "any-order-deep"
MOST_TRIOS = 16_000  # about as many as in LeetCode's largest answer


def trios(nums: list[int]) -> Iterator[list[int]]:
    supply = Counter(nums)
    values = sorted(supply)
    for start, low in enumerate(values):
        start = bisect_left(values, -low - values[-1], start)
        middles = values[start:bisect_right(values, -low // 2)]
        for high in sorted(supply.keys() & map((-low).__sub__, middles), reverse=True):
            trio = [low, -low - high, high]
            if trio.count(trio[1]) <= supply[trio[1]]:  # only the middle value can be repeated
                yield trio


class Solution:
    def threeSum(self, nums: list[int]) -> list[list[int]]:
        return list(trios(nums))


def valid(nums: list[int]) -> bool:
    return not any(islice(trios(nums), MOST_TRIOS, None))


def cases(random: Random) -> Inputs:
    yield [[0] * 3000]
    # Three odd values never sum to zero, so the answer stays small.
    yield [[2 * value + 1 for value in ints(random, 2997, -50_000, 49_999)] + [0, 2, -40]]
    yield [ints(random, 2700, -100_000, 100_000)]  # nearly the most trios
