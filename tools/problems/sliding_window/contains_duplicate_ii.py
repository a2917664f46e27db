"""Say whether nums holds the same value at two different indexes that are at most k apart."""

from reference.kit import Input, Inputs, Random, distinct

NUMBER = 219
TITLE = "Contains Duplicate II"
PROTOTYPE = "bool containsNearbyDuplicate(int* nums, int numsSize, int k)"
EXAMPLES = """
Input: nums = [6,4,9,4,6], k = 2
Output: true
Input: nums = [5,8,7,5], k = 2
Output: false
"""
CONSTRAINTS = """
1 <= nums.length <= 10^5
-10^9 <= nums[i] <= 10^9
0 <= k <= 10^5
"""


class Solution:
    def containsNearbyDuplicate(self, nums: list[int], k: int) -> bool:
        last_seen: dict[int, int] = {}
        for index, value in enumerate(nums):
            if value in last_seen and index - last_seen[value] <= k:
                return True
            last_seen[value] = index
        return False


def draw(random: Random, size: int) -> Input:
    """One pair, just within reach or just beyond it."""
    reach = random.choice([size, 10**9])
    nums = distinct(random, size + 1, -reach, reach)
    first, second = sorted(distinct(random, 2, 0, size))
    nums[second] = nums[first]
    return [nums, second - first - random.randrange(2)]


def cases(random: Random) -> Inputs:
    yield [[*range(99_999), 0], 99_998]
