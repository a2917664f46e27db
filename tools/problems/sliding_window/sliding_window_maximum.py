"""Return the largest value of each stretch of k neighbouring values in nums, from the leftmost
stretch to the rightmost.
"""

from collections import deque

from reference.kit import Inputs, Random

NUMBER = 239
TITLE = "Sliding Window Maximum"
PROTOTYPE = "int* maxSlidingWindow(int* nums, int numsSize, int k, int* returnSize)"
EXAMPLES = """
Input: nums = [6,2,-4,5,1,0], k = 3
Output: [6,5,5,5]
Input: nums = [-7,-9], k = 1
Output: [-7,-9]
"""
CONSTRAINTS = """
1 <= nums.length <= 10^5
-10^4 <= nums[i] <= 10^4
1 <= k <= nums.length
"""


class Solution:
    def maxSlidingWindow(self, nums: list[int], k: int) -> list[int]:
        falling: deque[int] = deque()  # the window's values that no later one exceeds
        largest = []
        for index, value in enumerate(nums):
            while falling and falling[-1] < value:
                falling.pop()
            falling.append(value)
            if index >= k and falling[0] == nums[index - k]:
                falling.popleft()
            largest.append(falling[0])
        return largest[k - 1:]


def cases(random: Random) -> Inputs:
    # The largest value keeps leaving, so searching the window again is slow.
    yield [[10_000 - index // 5 for index in range(100_000)], 50_000]
