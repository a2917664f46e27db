"""Say whether you can pick three values of nums, from left to right, so that each is larger than
the one before. They need not be neighbours. Aim for linear time and constant extra memory.
"""

from reference.kit import Input, Inputs, Random, ints

NUMBER = 334
TITLE = "Increasing Triplet Subsequence"
PROTOTYPE = "bool increasingTriplet(int* nums, int numsSize)"
EXAMPLES = """
Input: nums = [6,9,2,10,1]
Output: true
Input: nums = [4,8,8,3,5]
Output: false
"""
CONSTRAINTS = """
1 <= nums.length <= 5 * 10^5
-2^31 <= nums[i] <= 2^31 - 1
"""


class Solution:
    def increasingTriplet(self, nums: list[int]) -> bool:
        smallest = lowest_second = 2**31
        for value in nums:
            if value <= smallest:
                smallest = value
            elif value <= lowest_second:
                lowest_second = value
            else:
                return True
        return False


def draw(random: Random, size: int) -> Input:
    """Two falling runs mixed together hold no triplet, but one changed value may make one."""
    runs = [sorted(ints(random, size, -size, size)) for _ in range(2)]
    nums = [random.choice(runs).pop() for _ in range(size)]
    nums[random.randrange(size)] = random.choice([-(2**31), 2**31 - 1, random.choice(nums)])
    return [nums]


def cases(random: Random) -> Inputs:
    yield [[1, 2] * 250_000]
