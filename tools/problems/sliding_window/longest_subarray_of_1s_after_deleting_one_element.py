"""You must remove exactly one item from nums. Return the length of the longest run of ones that
can be there afterwards, or 0 if there can be none.
"""

from reference.kit import Input, Random

NUMBER = 1493
TITLE = "Longest Subarray of 1's After Deleting One Element"
PROTOTYPE = "int longestSubarray(int* nums, int numsSize)"
NAMESAKES = [2419, 3708, 3738]
TWINS = [2419, 3708, 3738]
SAME_NAME = [1438]
EXAMPLES = """
Input: nums = [1,0,0,1,1,0,1,1,0]
Output: 4
Input: nums = [1,1]
Output: 1
"""
CONSTRAINTS = """
1 <= nums.length <= 10^5
nums[i] is 0 or 1.
"""


class Solution:
    def longestSubarray(self, nums: list[int]) -> int:
        runs = [len(ones) for ones in bytes(nums).split(b"\0")]
        return max((a + b for a, b in zip(runs, runs[1:])), default=len(nums) - 1)


def draw(random: Random, size: int) -> Input:
    return [random.choices([0, 1, 1], k=size + 8)]
