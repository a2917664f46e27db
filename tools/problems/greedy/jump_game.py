"""You start at index 0 of nums. From index i you may jump forward by any distance up to
nums[i]. Say whether you can get to the last index.
"""

from reference.kit import Inputs, Random

NUMBER = 55
TITLE = "Jump Game"
PROTOTYPE = "bool canJump(int* nums, int numsSize)"
EXAMPLES = """
Input: nums = [2,4,0,0,1,0]
Output: true
Input: nums = [2,1,0,5]
Output: false
"""
CONSTRAINTS = """
1 <= nums.length <= 10^4
0 <= nums[i] <= 10^5
"""


class Solution:
    def canJump(self, nums: list[int]) -> bool:
        furthest = 0
        for index, length in enumerate(nums):
            if index > furthest:
                return False
            furthest = max(furthest, index + length)
        return True


def cases(random: Random) -> Inputs:
    yield [[1] * 9_999 + [0]]
    # Every route ends on the same 0: too slow without a memo.
    yield from ([[*range(9_998, -1, -1), 0]], [[2] * 9_996 + [1, 0, 5, 5]])
