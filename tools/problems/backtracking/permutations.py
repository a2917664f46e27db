"""Return every ordering of nums. The orderings may come in any order."""

from itertools import permutations

from reference.kit import OutOfReach

NUMBER = 46
TITLE = "Permutations"
PROTOTYPE = "int** permute(int* nums, int numsSize, int* returnSize, int** returnColumnSizes)"
ORDER = "any-order"
SAME_NAME = [3470]
EXAMPLES = """
Input: nums = [7,-2]
Output: [[7,-2],[-2,7]]
Input: nums = [5,0,8]
Output: [[5,0,8],[5,8,0],[0,5,8],[0,8,5],[8,5,0],[8,0,5]]
"""
CONSTRAINTS = """
1 <= nums.length <= 6
-10 <= nums[i] <= 10
All values of nums are unique.
"""


class Solution:
    def permute(self, nums: list[int]) -> list[list[int]]:
        if len(nums) > 8 or len(set(nums)) < len(nums):
            raise OutOfReach("it takes up to 8 values, all different")
        return [list(ordering) for ordering in permutations(nums)]


def valid(nums: list[int]) -> bool:
    """Long answers are slow to judge, so there are few of those."""
    return len(nums) <= 4 or {-10, 0, 10} <= set(nums)
