"""The values in nums may repeat. Return each distinct way to put them in a row, in any order."""

from math import factorial, prod

from reference.kit import Inputs, OutOfReach, Random

NUMBER = 47
TITLE = "Permutations II"
PROTOTYPE = "int** permuteUnique(int* nums, int numsSize, int* returnSize, int** returnColumnSizes)"
EXAMPLES = """
Input: nums = [6,-3,6]
Output: [[-3,6,6],[6,-3,6],[6,6,-3]]
Input: nums = [4,4]
Output: [[4,4]]
"""
CONSTRAINTS = """
1 <= nums.length <= 8
-10 <= nums[i] <= 10
"""
ORDER = "any-order"
MOST_VARIED = [[3, -10, 7, 0, 10, -1, 5, 2], [3, -10, 7, 3, 10, 7, 5, 3]]


class Solution:
    def permuteUnique(self, nums: list[int]) -> list[list[int]]:
        if len(nums) > 9:
            raise OutOfReach("it takes up to 9 values")
        rows: set[tuple[int, ...]] = {()}
        for size, value in enumerate(nums):
            rows = {(*row[:at], value, *row[at:]) for row in rows for at in range(size + 1)}
        return [list(row) for row in sorted(rows)]


def valid(nums: list[int]) -> bool:
    # Long answers are slow to judge, so there are few of those.
    rows = factorial(len(nums)) // prod(factorial(nums.count(value)) for value in set(nums))
    return rows <= 30 or nums in MOST_VARIED


def cases(random: Random) -> Inputs:
    yield from ([nums] for nums in MOST_VARIED)
