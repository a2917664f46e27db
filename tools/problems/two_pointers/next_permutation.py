"""Think of all the different orders of the values in nums, listed as in a dictionary. Rearrange
nums, in place, into the order that comes next. After the last order comes the first. Use
constant extra memory.
"""

from reference.kit import Input, Random, ints

NUMBER = 31
TITLE = "Next Permutation"
PROTOTYPE = "void nextPermutation(int* nums, int numsSize)"
EXAMPLES = """
Input: nums = [4,7,9,5]
Output: [4,9,5,7]
Input: nums = [6,6,2]
Output: [2,6,6]
"""
CONSTRAINTS = """
1 <= nums.length <= 100
0 <= nums[i] <= 100
"""


class Solution:
    def nextPermutation(self, nums: list[int]) -> None:
        at = max((i for i in range(len(nums) - 1) if nums[i] < nums[i + 1]), default=None)
        if at is None:
            nums.reverse()
            return
        tail = sorted(nums[at:])
        successor = next(value for value in tail if value > nums[at])
        tail.remove(successor)
        nums[at:] = [successor, *tail]


def draw(random: Random, size: int) -> Input:
    """Only the falling tail and the value before it change, and by chance that tail is short."""
    nums = ints(random, min(size, 100), 0, min(size, 100))
    start = random.randrange(len(nums))
    return [nums[:start] + sorted(nums[start:], reverse=True)]
