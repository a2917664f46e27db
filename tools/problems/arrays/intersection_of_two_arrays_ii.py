"""Return, in any order, the values that nums1 and nums2 share. Each comes as often as it does
in the array that has fewer of it.
"""

from collections import Counter

NUMBER = 350
TITLE = "Intersection of Two Arrays II"
PROTOTYPE = "int* intersect(int* nums1, int nums1Size, int* nums2, int nums2Size, int* returnSize)"
EXAMPLES = """
Input: nums1 = [7,3,7,7,0], nums2 = [3,7,3,7]
Output: [3,7,7]
Input: nums1 = [5], nums2 = [6,8]
Output: []
"""
CONSTRAINTS = """
1 <= nums1.length, nums2.length <= 1000
0 <= nums1[i], nums2[i] <= 1000
"""
ORDER = "any-order"


class Solution:
    def intersect(self, nums1: list[int], nums2: list[int]) -> list[int]:
        return sorted((Counter(nums1) & Counter(nums2)).elements())
