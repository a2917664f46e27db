"""A row of balloons bears the numbers nums. You burst them all, one at a time, and the row
closes up after each. A burst earns the balloon's number times the numbers of the two then
beside it, where a missing neighbour counts as 1. Return the most that you can earn.
"""

from reference.kit import Inputs, Random

NUMBER = 312
TITLE = "Burst Balloons"
PROTOTYPE = "int maxCoins(int* nums, int numsSize)"
NAMESAKES = [1561]
EXAMPLES = """
Input: nums = [4,2,6]
Output: 78
Input: nums = [0,7]
Output: 7
"""
CONSTRAINTS = """
n == nums.length
1 <= n <= 300
0 <= nums[i] <= 100
"""


class Solution:
    def maxCoins(self, nums: list[int]) -> int:
        row = [1, *(value for value in nums if value), 1]  # it is best to burst the zeros first
        # best[i][j] and best[j][i] are the most to be earned between balloons i and j.
        best = [[0] * len(row) for _ in row]
        for right in range(2, len(row)):
            for left in range(right - 2, -1, -1):
                ends, between = row[left] * row[right], slice(left + 1, right)
                lasts = zip(best[left][between], row[between], best[right][between])
                most = max([before + ends * last + after for before, last, after in lasts])
                best[left][right] = best[right][left] = most
        return best[0][-1]


def fullest() -> list[int]:
    return [place * 37 % 100 + 1 for place in range(300)]


def valid(nums: list[int]) -> bool:
    """The reference takes cubic time, so only one input has over 150 numbers that are not 0."""
    return len(nums) - nums.count(0) <= 150 or nums == fullest()


def cases(random: Random) -> Inputs:
    yield [fullest()]
