"""Return the values that are in both nums1 and nums2, each once, in any order."""

from reference.kit import Inputs, Random

NUMBER = 349
TITLE = "Intersection of Two Arrays"
PROTOTYPE = """
int* intersection(int* nums1, int nums1Size, int* nums2, int nums2Size, int* returnSize)
"""
SAME_NAME = [2248]
EXAMPLES = """
Input: nums1 = [7,3,7,0,5], nums2 = [5,7,7,8]
Output: [5,7]
Input: nums1 = [6], nums2 = [2,4]
Output: []
"""
CONSTRAINTS = """
1 <= nums1.length, nums2.length <= 1000
0 <= nums1[i], nums2[i] <= 1000
"""
ORDER = "any-order"


class Solution:
    def intersection(self, nums1: list[int], nums2: list[int]) -> list[int]:
        return sorted(set(nums1) & set(nums2))


def cases(random: Random) -> Inputs:
    yield [list(range(1, 1001)), list(range(1000, 0, -1))]  # the longest answer
