"""The n + 1 values in nums are all between 1 and n. Exactly one of them is there more than
once, perhaps many times. Return it. Aim to leave nums unchanged, with constant extra
memory.
"""

from collections import Counter

from reference.kit import Input, Inputs, Random, distinct, shuffled

NUMBER = 287
TITLE = "Find the Duplicate Number"
PROTOTYPE = "int findDuplicate(int* nums, int numsSize)"
SAME_NAME = [609]
EXAMPLES = """
Input: nums = [2,3,1,3]
Output: 3
Input: nums = [4,1,4,4,2]
Output: 4
"""
CONSTRAINTS = """
1 <= n <= 10^5
nums.length == n + 1
1 <= nums[i] <= n
Exactly one value is in nums more than once.
"""


class Solution:
    def findDuplicate(self, nums: list[int]) -> int:
        different = set(nums)
        return (sum(nums) - sum(different)) // (len(nums) - len(different))


def valid(nums: list[int]) -> bool:
    in_range = all(0 < value < len(nums) for value in nums)
    return in_range and sum(count > 1 for count in Counter(nums).values()) == 1


def draw(random: Random, size: int) -> Input:
    values = distinct(random, random.choice([size, random.randint(1, size)]), 1, size)
    return [shuffled(random, values + values[:1] * (size + 1 - len(values)))]


def cases(random: Random) -> Inputs:
    # With both copies late or in the middle, trying every pair is slow from either end.
    others = shuffled(random, range(1, 100_000))
    yield from ([[*others[:at], 100_000, 100_000, *others[at:]]] for at in (50_000, 99_999))
