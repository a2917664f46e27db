"""Return the first of 1, 2, 3 and so on that nums does not hold. Aim for linear time and
constant extra memory.
"""

from reference.kit import Input, Inputs, Random, ints, shuffled

NUMBER = 41
TITLE = "First Missing Positive"
PROTOTYPE = "int firstMissingPositive(int* nums, int numsSize)"
EXAMPLES = """
Input: nums = [2,-6,5,1,2]
Output: 3
Input: nums = [40,0,3]
Output: 1
"""
CONSTRAINTS = """
1 <= nums.length <= 10^5
-2^31 <= nums[i] <= 2^31 - 1
"""


class Solution:
    def firstMissingPositive(self, nums: list[int]) -> int:
        return min(set(range(1, len(nums) + 2)).difference(nums))


def draw(random: Random, size: int) -> Input:
    nums = shuffled(random, range(1, size + 1))
    for place in ints(random, random.randrange(3), 0, size - 1):
        nums[place] = random.choice([0, -nums[place], nums[0], size + 1, -(2**31), 2**31 - 1])
    return [nums]


def cases(random: Random) -> Inputs:
    yield [shuffled(random, range(1, 100_001))]
