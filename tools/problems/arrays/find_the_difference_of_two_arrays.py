"""Return two lists: the values that only nums1 has, and then those that only nums2 has. A list
holds each of its values once, in any order.
"""

NUMBER = 2215
TITLE = "Find the Difference of Two Arrays"
PROTOTYPE = (
    "int** findDifference(int* nums1, int nums1Size, int* nums2, int nums2Size, int* returnSize, "
    "int** returnColumnSizes)"
)
EXAMPLES = """
Input: nums1 = [7,-2,7,5], nums2 = [5,9]
Output: [[-2,7],[9]]
Input: nums1 = [4], nums2 = [0,4]
Output: [[],[0]]
"""
CONSTRAINTS = """
1 <= nums1.length, nums2.length <= 1000
-1000 <= nums1[i], nums2[i] <= 1000
"""
ORDER = "any-order-inside"


class Solution:
    def findDifference(self, nums1: list[int], nums2: list[int]) -> list[list[int]]:
        return [sorted(set(nums1) - set(nums2)), sorted(set(nums2) - set(nums1))]
