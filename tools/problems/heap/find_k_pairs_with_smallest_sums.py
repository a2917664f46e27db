"""Neither array ever falls. Each place in nums1 makes a pair [u, v] with each place in nums2.
Return the k pairs whose sums are smallest, in any order. Among pairs with equal sums, any will
do.
"""

from collections import Counter
from heapq import merge
from itertools import islice, repeat

from reference.kit import Input, Random, ints

NUMBER = 373
TITLE = "Find K Pairs with Smallest Sums"
PROTOTYPE = (
    "int** kSmallestPairs(int* nums1, int nums1Size, int* nums2, int nums2Size, int k, "
    "int* returnSize, int** returnColumnSizes)"
)
ORDER = "any-order"
EXAMPLES = """
Input: nums1 = [-2,3,20], nums2 = [1,5,9], k = 3
Output: [[-2,1],[-2,5],[3,1]]
Input: nums1 = [4,4], nums2 = [0,6], k = 3
Output: [[4,0],[4,0],[4,6]]
"""
CONSTRAINTS = """
1 <= nums1.length, nums2.length <= 10^5
-10^9 <= nums1[i], nums2[i] <= 10^9
nums1 and nums2 are sorted in non-decreasing order.
1 <= k <= 10^4
k <= nums1.length * nums2.length
"""


class Solution:
    def kSmallestPairs(self, nums1: list[int], nums2: list[int], k: int) -> list[list[int]]:
        rows = (zip(repeat(u), nums2) for u in nums1[:k])
        return [list(pair) for pair in islice(merge(*rows, key=sum), k)]


def check(nums1: list[int], nums2: list[int], k: int, answer: list[list[int]]) -> bool:
    if any(len(pair) != 2 for pair in answer):
        return False
    first, second, given = Counter(nums1), Counter(nums2), Counter((u, v) for u, v in answer)
    exist = all(count <= first[u] * second[v] for (u, v), count in given.items())
    smallest = Solution().kSmallestPairs(nums1, nums2, k)
    return exist and sorted(u + v for u, v in answer) == [u + v for u, v in smallest]


def valid(nums1: list[int], nums2: list[int], k: int) -> bool:
    """Long answers are slow to judge, so only the longest arrays ask for those."""
    return k <= 500 or len(nums1) + len(nums2) > 10**5


def draw(random: Random, size: int) -> Input:
    arrays = [sorted(ints(random, length, -size, size)) for length in ints(random, 2, 1, size)]
    return [*arrays, random.randint(1, min(len(arrays[0]) * len(arrays[1]), 500))]
