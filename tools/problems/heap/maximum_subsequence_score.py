"""Choose k different indexes. Their score is the sum of their values in nums1, times the
smallest of their values in nums2. Return the highest score.
"""

from heapq import heappushpop

NUMBER = 2542
TITLE = "Maximum Subsequence Score"
PROTOTYPE = "long long maxScore(int* nums1, int nums1Size, int* nums2, int nums2Size, int k)"
NAMESAKES = [3836]
TWINS = [3836]
EXAMPLES = """
Input: nums1 = [4,9,2,6], nums2 = [5,1,7,4], k = 2
Output: 40
Input: nums1 = [3,8], nums2 = [6,0], k = 2
Output: 0
"""
CONSTRAINTS = """
n == nums1.length == nums2.length
1 <= k <= n <= 10^5
0 <= nums1[i], nums2[i] <= 10^5
"""


class Solution:
    def maxScore(self, nums1: list[int], nums2: list[int], k: int) -> int:
        order = sorted(range(len(nums2)), key=nums2.__getitem__, reverse=True)
        chosen = sorted(nums1[index] for index in order[:k])  # a heap
        total = sum(chosen)
        best = total * nums2[order[k - 1]]
        for index in order[k:]:
            total += nums1[index] - heappushpop(chosen, nums1[index])
            best = max(best, total * nums2[index])
        return best
