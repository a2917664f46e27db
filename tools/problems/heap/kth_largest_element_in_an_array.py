"""Return the value that would come k-th if nums were put in falling order. Equal values
count separately. It can be done without sorting.
"""

from reference.kit import Inputs, Random

NUMBER = 215
TITLE = "Kth Largest Element in an Array"
PROTOTYPE = "int findKthLargest(int* nums, int numsSize, int k)"
EXAMPLES = """
Input: nums = [7,-1,9,4], k = 3
Output: 4
Input: nums = [8,2,8,5], k = 2
Output: 8
"""
CONSTRAINTS = """
1 <= k <= nums.length <= 10^5
-10^4 <= nums[i] <= 10^4
"""


class Solution:
    def findKthLargest(self, nums: list[int], k: int) -> int:
        return sorted(nums)[-k]


def valid(nums: list[int], k: int) -> bool:
    # LeetCode accepts quickselect with the first item as pivot, which long slopes would fail.
    if len(nums) <= 10_000 or min(nums) == max(nums):
        return True
    return sorted(nums) not in (nums, nums[::-1])


def cases(random: Random) -> Inputs:
    yield from ([list(range(-10_000, 0)), 5000], [list(range(10_000, 0, -1)), 10_000])
    # Quadratic for a partition that puts all equal values on one side.
    yield [[7, 0, 9, *[3] * 99_994, -1, 8, -2], 50_000]
