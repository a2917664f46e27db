"""Return the largest product of a run of one or more consecutive values in nums."""

from reference.kit import Inputs, Iterator, Random, ints, shuffled

NUMBER = 152
TITLE = "Maximum Product Subarray"
PROTOTYPE = "int maxProduct(int* nums, int numsSize)"
NAMESAKES = [1464]
TWINS = [1464]
EXAMPLES = """
Input: nums = [-3,2,-4,0,9]
Output: 24
Input: nums = [-5]
Output: -5
"""
CONSTRAINTS = """
1 <= nums.length <= 2 * 10^4
-10 <= nums[i] <= 10
The product of every run of nums fits in a 32-bit integer.
"""


def extremes(nums: list[int]) -> Iterator[tuple[int, int]]:
    """The least and the greatest product of a run that ends at each value."""
    low = high = 1
    for value in nums:
        low, _, high = sorted((value, low * value, high * value))
        yield low, high


class Solution:
    def maxProduct(self, nums: list[int]) -> int:
        return max(high for _, high in extremes(nums))


def valid(nums: list[int]) -> bool:
    return all(-(2**31) <= low and high < 2**31 for low, high in extremes(nums))


def cases(random: Random) -> Inputs:
    yield from ([[-10] * 9], [[2] * 30])
    yield [shuffled(random, ints(random, 9, 2, 10) + random.choices([-1, 1], k=19_991))]
    yield [[random.randint(-10, 10) if i % 10 else 0 for i in range(20_000)]]
