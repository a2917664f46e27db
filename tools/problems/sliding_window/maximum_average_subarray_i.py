"""Return the highest average that k neighbouring values of nums have. An error of up to 10^-5
is allowed.
"""

from itertools import accumulate

NUMBER = 643
TITLE = "Maximum Average Subarray I"
PROTOTYPE = "double findMaxAverage(int* nums, int numsSize, int k)"
EXAMPLES = """
Input: nums = [3,-8,9,4,-1,7], k = 2
Output: 6.50000
Input: nums = [-7,-2,-4], k = 3
Output: -4.33333
"""
CONSTRAINTS = """
1 <= k <= nums.length <= 10^5
-10^4 <= nums[i] <= 10^4
"""


class Solution:
    def findMaxAverage(self, nums: list[int], k: int) -> float:
        sums = [0, *accumulate(nums)]
        return max(after - before for before, after in zip(sums, sums[k:])) / k
