"""Return each distinct group of four values, taken from four places in nums, whose sum is
target. The groups, and the values within a group, may come in any order.
"""

from collections import defaultdict
from itertools import islice

from reference.kit import Input, Iterator, Random, ints

NUMBER = 18
TITLE = "4Sum"
PROTOTYPE = (
    "int** fourSum(int* nums, int numsSize, int target, int* returnSize, int** returnColumnSizes)"
)
EXAMPLES = """
Input: nums = [3,-1,5,3,0,2], target = 7
Output: [[-1,0,3,5],[-1,2,3,3]]
Input: nums = [4,4,4], target = 16
Output: []
"""
CONSTRAINTS = """
1 <= nums.length <= 200
-10^9 <= nums[i] <= 10^9
-10^9 <= target <= 10^9
"""
ORDER = "any-order-deep"


def groups(nums: list[int], target: int) -> Iterator[list[int]]:
    nums = sorted(nums)
    low_pairs: defaultdict[int, set[tuple[int, int]]] = defaultdict(set)  # by their sum
    seen = set()
    for place, third in enumerate(nums):
        for fourth in set(nums[place + 1:]):
            for pair in low_pairs.get(target - third - fourth, ()):
                if (group := (*pair, third, fourth)) not in seen:
                    seen.add(group)
                    yield list(group)
        for first in set(nums[:place]):
            low_pairs[first + third].add((first, third))


class Solution:
    def fourSum(self, nums: list[int], target: int) -> list[list[int]]:
        return sorted(groups(nums, target))


def valid(nums: list[int], target: int) -> bool:
    # LeetCode accepts room for 1000 groups.
    return not any(islice(groups(nums, target), 1000, None))


def draw(random: Random, size: int) -> Input:
    reach = random.choice([2, size, 10**9])
    nums = ints(random, min(size + 3, 200), -reach, reach)
    total = sum(random.sample(nums, 4))
    return [nums, (total + 2**31) % 2**32 - 2**31]  # as a sum that overflows would have it
