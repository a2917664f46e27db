"""The values in nums rise. Split them into the fewest runs of consecutive integers, and return
the runs in order: "a->b" for one from a to b, and "a" for one of a single value.
"""

from reference.kit import Inputs, Random

NUMBER = 228
TITLE = "Summary Ranges"
PROTOTYPE = "char** summaryRanges(int* nums, int numsSize, int* returnSize)"
EXAMPLES = """
Input: nums = [-3,-2,-1,4,8,9]
Output: ["-3->-1","4","8->9"]
Input: nums = [6]
Output: ["6"]
"""
CONSTRAINTS = """
0 <= nums.length <= 20
-2^31 <= nums[i] <= 2^31 - 1
All values of nums are unique.
nums is sorted in ascending order.
"""


class Solution:
    def summaryRanges(self, nums: list[int]) -> list[str]:
        firsts = [value for value in nums if value - 1 not in nums]
        lasts = [value for value in nums if value + 1 not in nums]
        return [f"{a}->{b}" if a < b else str(a) for a, b in zip(firsts, lasts)]


def cases(random: Random) -> Inputs:
    yield [[-(2**31), 1 - 2**31, 2**31 - 2, 2**31 - 1]]  # the longest text, and the widest gap
