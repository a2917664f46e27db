"""One value fills more than half of nums. Return it. Aim for linear time and constant extra
memory.
"""

from reference.kit import Input, Inputs, Random, ints, shuffled

NUMBER = 169
TITLE = "Majority Element"
PROTOTYPE = "int majorityElement(int* nums, int numsSize)"
SAME_NAME = [229]
EXAMPLES = """
Input: nums = [8,-1,-1,5,-1]
Output: -1
Input: nums = [6]
Output: 6
"""
CONSTRAINTS = """
1 <= nums.length <= 5 * 10^4
-10^9 <= nums[i] <= 10^9
One value fills more than half of nums.
"""


class Solution:
    def majorityElement(self, nums: list[int]) -> int:
        return sorted(nums)[len(nums) // 2]


def valid(nums: list[int]) -> bool:
    return bool(nums) and 2 * nums.count(Solution().majorityElement(nums)) > len(nums)


def draw(random: Random, size: int) -> Input:
    """The narrowest lead."""
    leader, *others = ints(random, size + 1, -size, size)
    return [shuffled(random, [leader] * (size + 1) + others)]


def cases(random: Random) -> Inputs:
    yield [[*range(1, 25_000), *[10**9] * 25_001]]  # the narrowest lead, as late as can be
