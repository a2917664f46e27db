"""The first m values of nums1 never fall, and nor do the n values of nums2. The last n places
of nums1 are spare, and hold 0. Fill nums1 with all m + n values, in order.
"""

from reference.kit import Input, Inputs, Random, ints

NUMBER = 88
TITLE = "Merge Sorted Array"
PROTOTYPE = "void merge(int* nums1, int nums1Size, int m, int* nums2, int nums2Size, int n)"
SAME_NAME = [56]
EXAMPLES = """
Input: nums1 = [-2,4,9,0,0], m = 3, nums2 = [-5,4], n = 2
Output: [-5,-2,4,4,9]
Input: nums1 = [0,0], m = 0, nums2 = [3,8], n = 2
Output: [3,8]
"""
CONSTRAINTS = """
1 <= nums1.length <= 200
0 <= m, n <= 200
nums1.length == m + n
nums2.length == n
-10^9 <= nums1[i], nums2[i] <= 10^9
nums2 is sorted in non-decreasing order.
The first m values of nums1 never fall, and the rest are 0.
"""


class Solution:
    def merge(self, nums1: list[int], m: int, nums2: list[int], n: int) -> None:
        nums1[:] = sorted(nums1[:m] + nums2)


def valid(nums1: list[int], m: int, nums2: list[int], n: int) -> bool:
    return len(nums1) == m + n and nums1 == sorted(nums1[:m]) + [0] * n


def draw(random: Random, size: int) -> Input:
    reach = random.choice([2, 9, 10**9])
    values = ints(random, min(size, 200), -reach, reach)
    m = random.randint(0, len(values))
    n = len(values) - m
    return [sorted(values[:m]) + [0] * n, m, sorted(values[m:]), n]


def cases(random: Random) -> Inputs:
    yield [[10**9] * 100 + [0] * 100, 100, [-(10**9)] * 100, 100]
    yield [[-(10**9), 0], 1, [10**9], 1]
