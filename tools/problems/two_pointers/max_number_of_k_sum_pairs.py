"""Return the most pairs with the sum k that can be taken from nums, if no place is used twice."""

from collections import Counter

from reference.kit import Input, Random, ints

NUMBER = 1679
TITLE = "Max Number of K-Sum Pairs"
PROTOTYPE = "int maxOperations(int* nums, int numsSize, int k)"
SAME_NAME = [3038, 3040, 3228]
EXAMPLES = """
Input: nums = [6,2,4,6,4,4], k = 8
Output: 2
Input: nums = [5,9], k = 10
Output: 0
"""
CONSTRAINTS = """
1 <= nums.length <= 10^5
1 <= nums[i], k <= 10^9
"""


class Solution:
    def maxOperations(self, nums: list[int], k: int) -> int:
        supply = Counter(nums)
        # Each pair is counted from both ends.
        return sum(min(supply[value], supply[k - value]) for value in supply) // 2


def draw(random: Random, size: int) -> Input:
    k = random.randint(2, random.choice([9, 10**9]))
    values = ints(random, size // 4 + 1, 1, k - 1)
    return [random.choices([*values, *(k - value for value in values), k // 2, k], k=size), k]
