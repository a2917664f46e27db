"""Say whether all of nums can be shared between two groups that have the same sum."""

from reference.kit import Inputs, Random, ints, shuffled

NUMBER = 416
TITLE = "Partition Equal Subset Sum"
PROTOTYPE = "bool canPartition(int* nums, int numsSize)"
EXAMPLES = """
Input: nums = [7,3,6,2]
Output: true
Input: nums = [2,8,4]
Output: false
"""
CONSTRAINTS = """
1 <= nums.length <= 200
1 <= nums[i] <= 100
"""


class Solution:
    def canPartition(self, nums: list[int]) -> bool:
        sums = 1  # bit k is set if some of the values add up to k
        for value in nums:
            sums |= sums << value
        half, odd = divmod(sum(nums), 2)
        return not odd and bool(sums >> half & 1)


def cases(random: Random) -> Inputs:
    # The total is even, but no group makes half of it: too slow without a memo.
    yield [[100] * 198 + [95, 93]]
    yield [shuffled(random, [4 * value for value in ints(random, 199, 1, 25)] + [2])]
