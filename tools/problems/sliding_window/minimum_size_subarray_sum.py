"""Return the length of the shortest run of neighbours in nums whose sum is at least target, or
0 if there is none.
"""

from reference.kit import Input, Inputs, Random, ints

NUMBER = 209
TITLE = "Minimum Size Subarray Sum"
PROTOTYPE = "int minSubArrayLen(int target, int* nums, int numsSize)"
EXAMPLES = """
Input: target = 12, nums = [5,1,6,2,4,3]
Output: 3
Input: target = 9, nums = [3,5]
Output: 0
"""
CONSTRAINTS = """
1 <= target <= 10^9
1 <= nums.length <= 10^5
1 <= nums[i] <= 10^4
"""


class Solution:
    def minSubArrayLen(self, target: int, nums: list[int]) -> int:
        lengths, start, total = [], 0, 0
        for end, value in enumerate(nums, 1):
            total += value
            while total >= target:
                lengths.append(end - start)
                total -= nums[start]
                start += 1
        return min(lengths, default=0)


def draw(random: Random, size: int) -> Input:
    nums = ints(random, min(size, 10**5), 1, random.choice([3, 9, 10_000]))
    start = random.randrange(len(nums))
    return [sum(nums[start:random.randint(start + 1, len(nums))]) + random.randint(0, 1), nums]


def cases(random: Random) -> Inputs:
    yield [4 * 10**8, ints(random, 10**5, 5000, 10_000)]  # many long runs to add up
