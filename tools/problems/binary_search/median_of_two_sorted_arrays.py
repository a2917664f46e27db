"""The values in each array never fall. Return the median of all the values together: the
middle one in sorted order, or the mean of the two middle ones if their number is even. Aim
for logarithmic time.
"""

from itertools import product

from reference.kit import Inputs, Random, ints

NUMBER = 4
TITLE = "Median of Two Sorted Arrays"
PROTOTYPE = "double findMedianSortedArrays(int* nums1, int nums1Size, int* nums2, int nums2Size)"
EXAMPLES = """
Input: nums1 = [2,9], nums2 = [-1,4,30]
Output: 4.00000
Input: nums1 = [], nums2 = [3,6]
Output: 4.50000
"""
CONSTRAINTS = """
0 <= nums1.length, nums2.length <= 1000
1 <= nums1.length + nums2.length <= 2000
-10^6 <= nums1[i], nums2[i] <= 10^6
nums1 is sorted in non-decreasing order.
nums2 is sorted in non-decreasing order.
"""


class Solution:
    def findMedianSortedArrays(self, nums1: list[int], nums2: list[int]) -> float:
        merged = sorted(nums1 + nums2)
        return (merged[(len(merged) - 1) // 2] + merged[len(merged) // 2]) / 2


def valid(nums1: list[int], nums2: list[int]) -> bool:
    return bool(nums1 or nums2)


def cases(random: Random) -> Inputs:
    yield from ([[10**6], [10**6]], [[0, 0], [0, 0]], [[-2], [-1]])
    yield [[-(10**6)], []]
    for first, second in product(range(6), repeat=2):
        if first + second:
            for shift in (-20, 0, 20):  # wholly below the other array, mixed in, or above
                nums1 = sorted(ints(random, first, shift - 8, shift + 8))
                yield [nums1, sorted(ints(random, second, -8, 8))]
    for sizes in ((1, 1000), (1000, 0), (999, 1000)):
        yield [sorted(ints(random, size, -(10**6), 10**6)) for size in sizes]
