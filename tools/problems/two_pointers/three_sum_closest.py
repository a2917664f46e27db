"""Add up the values at three different places of nums, so as to come as near to target as you
can. Return that sum.
"""

from reference.kit import Input, Random, ints

NUMBER = 16
TITLE = "3Sum Closest"
PROTOTYPE = "int threeSumClosest(int* nums, int numsSize, int target)"
EXAMPLES = """
Input: nums = [7,-3,12,1,5], target = 8
Output: 9
Input: nums = [2,2,6], target = -40
Output: 10
"""
CONSTRAINTS = """
3 <= nums.length <= 500
-1000 <= nums[i] <= 1000
-10^4 <= target <= 10^4
No other sum of three is as near to target as the answer.
"""


def sums_of_three(nums: list[int]) -> int:
    """Bit 3000 + n is set if three of the values add up to n."""
    ones = twos = threes = 0
    for value in nums:
        threes |= twos << value + 1000
        twos |= ones << value + 1000
        ones |= 1 << value + 1000
    return threes


def nearest(nums: list[int], target: int) -> set[int]:
    sums = f"{sums_of_three(nums):b}"[::-1]
    place = max(target + 3000, 0)
    beside = {at - 3000 for at in (sums.rfind("1", 0, place), sums.find("1", place)) if at >= 0}
    return {each for each in beside if abs(each - target) == min(abs(n - target) for n in beside)}


class Solution:
    def threeSumClosest(self, nums: list[int], target: int) -> int:
        return min(nearest(nums, target))


def valid(nums: list[int], target: int) -> bool:
    return all(abs(value) <= 1000 for value in nums) and len(nearest(nums, target)) == 1


def draw(random: Random, size: int) -> Input:
    reach = random.choice([20, 100, 1000])
    nums = ints(random, min(size + 2, 500), -reach, reach)
    return [nums, sum(random.sample(nums, 3)) + random.randint(-3, 3)]
