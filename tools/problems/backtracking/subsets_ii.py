"""Return every different subset of nums, the empty one too. nums may repeat values, and two
subsets are the same if they hold each value equally often. Neither the order of the subsets
nor the order inside one counts.
"""

from collections import Counter

NUMBER = 90
TITLE = "Subsets II"
PROTOTYPE = (
    "int** subsetsWithDup(int* nums, int numsSize, int* returnSize, int** returnColumnSizes)"
)
ORDER = "any-order-deep"
EXAMPLES = """
Input: nums = [6,3,6]
Output: [[],[3],[6],[3,6],[6,6],[3,6,6]]
Input: nums = [-4,-4]
Output: [[],[-4],[-4,-4]]
"""
CONSTRAINTS = """
1 <= nums.length <= 10
-10 <= nums[i] <= 10
"""


class Solution:
    def subsetsWithDup(self, nums: list[int]) -> list[list[int]]:
        found: list[list[int]] = [[]]
        for value, count in sorted(Counter(nums).items()):
            found = [subset + [value] * taken for taken in range(count + 1) for subset in found]
        return found
