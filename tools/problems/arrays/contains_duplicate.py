"""Say whether any value is in nums more than once."""

from reference.kit import Inputs, Random

NUMBER = 217
TITLE = "Contains Duplicate"
PROTOTYPE = "bool containsDuplicate(int* nums, int numsSize)"
EXAMPLES = """
Input: nums = [8,3,5,3]
Output: true
Input: nums = [6,-2]
Output: false
"""
CONSTRAINTS = """
1 <= nums.length <= 10^5
-10^9 <= nums[i] <= 10^9
"""


class Solution:
    def containsDuplicate(self, nums: list[int]) -> bool:
        return len(set(nums)) < len(nums)


def cases(random: Random) -> Inputs:
    for step in (1024, 10_000, 65_536, 100_003, 10**6):  # these share a slot in a hash table
        yield from ([[step, -step, 2 * step, last]] for last in (0, -step))
    yield [[*range(99_999), 99_998]]  # a chain for a search tree, with the repeat last
