"""The values in each array never fall. Return the median of all the values together: the
middle one in sorted order, or the mean of the two middle ones if their number is even. Aim
for logarithmic time.
"""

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
