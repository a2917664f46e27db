"""Exactly one pair of places in nums holds values whose sum is target. Return those two
indexes, in either order.
"""

from collections import Counter

from reference.kit import Input, Inputs, OutOfReach, Random, ints

NUMBER = 1
TITLE = "Two Sum"
PROTOTYPE = "int* twoSum(int* nums, int numsSize, int target, int* returnSize)"
NAMESAKES = [167]
EXAMPLES = """
Input: nums = [8,1,14,6], target = 9
Output: [0,1]
Input: nums = [5,2,8], target = 10
Output: [1,2]
"""
CONSTRAINTS = """
2 <= nums.length <= 10^4
-10^9 <= nums[i] <= 10^9
-10^9 <= target <= 10^9
Exactly one pair adds up to target.
"""
ORDER = "any-order"


class Solution:
    def twoSum(self, nums: list[int], target: int) -> list[int]:
        index_of: dict[int, int] = {}
        for index, value in enumerate(nums):
            if target - value in index_of:
                return [index_of[target - value], index]
            index_of[value] = index
        raise OutOfReach("no two values add up to the target")


def valid(nums: list[int], target: int) -> bool:
    supply = Counter(nums)
    # Each pair is counted from both ends, and no value is its own partner.
    return sum(supply[target - value] - (2 * value == target) for value in nums) == 2


def check(nums: list[int], target: int, answer: list[int]) -> bool:
    """A case that a person wrote may have a second pair."""
    in_range = len(set(answer)) == len(answer) == 2 and all(0 <= i < len(nums) for i in answer)
    return in_range and nums[answer[0]] + nums[answer[1]] == target


def draw(random: Random, size: int) -> Input:
    reach = random.choice([size, 100_000_000])
    return planted(random, size + 1, reach, random.sample(range(size + 1), 2))


def planted(random: Random, size: int, reach: int, pair: list[int]) -> Input:
    """Only the planted pair is odd, and no other pair reaches their sum."""
    nums = [4 * value for value in ints(random, size, -reach, reach)]
    for place in pair:
        nums[place] += 1
    return [nums, sum(nums[place] for place in pair)]


def cases(random: Random) -> Inputs:
    yield [[-(10**9), 10**9 - 1, 1], 10**9]
    yield planted(random, 10_000, 2_400, [150, 9_999])
    yield planted(random, 10_000, 100_000_000, [9_998, 9_999])
