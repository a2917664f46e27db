"""Return the length of the longest run of integers x, x + 1, x + 2, ... that are all somewhere
in nums, in whatever order. Aim for linear time.
"""

from reference.kit import Inputs, Random, shuffled

NUMBER = 128
TITLE = "Longest Consecutive Sequence"
PROTOTYPE = "int longestConsecutive(int* nums, int numsSize)"
EXAMPLES = """
Input: nums = [12,-1,40,11,0,13]
Output: 3
Input: nums = [6,5,5,9]
Output: 2
"""
CONSTRAINTS = """
0 <= nums.length <= 10^5
-10^9 <= nums[i] <= 10^9
"""


class Solution:
    def longestConsecutive(self, nums: list[int]) -> int:
        present = set(nums)
        longest = 0
        for start in present:
            if start - 1 not in present:
                end = start + 1
                while end in present:
                    end += 1
                longest = max(longest, end - start)
        return longest


def cases(random: Random) -> Inputs:
    # Counting up from every value, or from every copy of the first, takes quadratic time.
    yield [shuffled(random, range(-50_000, 50_000))]
    yield [[0] * 50_000 + list(range(50_000))]
