"""Return every subset of nums, the empty one too. Neither their order nor the order inside
one counts.
"""

from reference.kit import OutOfReach

NUMBER = 78
TITLE = "Subsets"
PROTOTYPE = "int** subsets(int* nums, int numsSize, int* returnSize, int** returnColumnSizes)"
ORDER = "any-order-deep"
EXAMPLES = """
Input: nums = [4,9]
Output: [[],[4],[9],[4,9]]
Input: nums = [-3]
Output: [[],[-3]]
"""
CONSTRAINTS = """
1 <= nums.length <= 10
-10 <= nums[i] <= 10
All values of nums are unique.
"""


class Solution:
    def subsets(self, nums: list[int]) -> list[list[int]]:
        if len(nums) > 16 or len(set(nums)) < len(nums):
            raise OutOfReach("it takes up to 16 values, all different")
        found: list[list[int]] = [[]]
        for value in nums:
            found += [subset + [value] for subset in found]
        return found
