"""Return how many stretches of one or more neighbouring values in nums add up to k."""

from itertools import accumulate

from reference.kit import Input, Inputs, Random, ints

NUMBER = 560
TITLE = "Subarray Sum Equals K"
PROTOTYPE = "int subarraySum(int* nums, int numsSize, int k)"
SAME_NAME = [3427]
EXAMPLES = """
Input: nums = [4,-1,1,3,0], k = 3
Output: 5
Input: nums = [6], k = 0
Output: 0
"""
CONSTRAINTS = """
1 <= nums.length <= 2 * 10^4
-1000 <= nums[i] <= 1000
-10^7 <= k <= 10^7
"""


class Solution:
    def subarraySum(self, nums: list[int], k: int) -> int:
        seen = {0: 1}  # how often each sum of the first values has come up
        count = 0
        for total in accumulate(nums):
            count += seen.get(total - k, 0)
            seen[total] = seen.get(total, 0) + 1
        return count


def draw(random: Random, size: int) -> Input:
    reach = random.choice([1, 3, 1000])
    nums = ints(random, min(size, 20_000), -reach, reach)
    start, end = sorted(random.sample(range(len(nums) + 1), 2))
    return [nums, sum(nums[start:end])]


def cases(random: Random) -> Inputs:
    yield [[0] * 20_000, 0]  # the largest answer
    yield [[-1000] * 20_000, -(10**7)]
