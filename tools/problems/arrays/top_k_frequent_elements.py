"""Return the k different values that occur most often in nums, in any order. No tie leaves
it open which values those are.
"""

from collections import Counter

from reference.kit import Input, Inputs, Random, distinct, ints, shuffled

NUMBER = 347
TITLE = "Top K Frequent Elements"
PROTOTYPE = "int* topKFrequent(int* nums, int numsSize, int k, int* returnSize)"
SAME_NAME = [692]
EXAMPLES = """
Input: nums = [9,-4,9,6,-4,9], k = 2
Output: [9,-4]
Input: nums = [5,0,0], k = 1
Output: [0]
"""
CONSTRAINTS = """
1 <= nums.length <= 10^5
-10^4 <= nums[i] <= 10^4
1 <= k <= nums.length
nums has at least k different values.
Only one choice of k values is right.
"""
ORDER = "any-order"


class Solution:
    def topKFrequent(self, nums: list[int], k: int) -> list[int]:
        return [value for value, _ in Counter(nums).most_common(k)]


def valid(nums: list[int], k: int) -> bool:
    counts = [*sorted(Counter(nums).values(), reverse=True), 0]
    return 1 <= k < len(counts) and counts[k - 1] > counts[k]


def with_counts(random: Random, counts: list[int], reach: int) -> list[int]:
    values = distinct(random, len(counts), -reach, reach)
    return shuffled(random, (value for value, n in zip(values, counts) for _ in range(n)))


def draw(random: Random, size: int) -> Input:
    counts = ints(random, size, 1, 6)
    least = random.choice(counts)
    nums = with_counts(random, counts, random.choice([size, 10_000]))
    return [nums, sum(count >= least for count in counts)]


def cases(random: Random) -> Inputs:
    yield [with_counts(random, [*range(1, 447), 319], 10_000), 100]
    yield [with_counts(random, [1, 2] * 5000, 10_000), 5000]
    yield [[7] * 66_000 + [-3] * 34_000, 1]  # too many to count in a short
