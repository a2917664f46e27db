"""A wall of height[i] stands at each position i. Two walls hold as much water as the distance
between them times the height of the lower one, whatever stands between. Return the most
that any two walls hold.
"""

from reference.kit import Inputs, Random

NUMBER = 11
TITLE = "Container With Most Water"
PROTOTYPE = "int maxArea(int* height, int heightSize)"
SAME_NAME = [1465, 3588]
EXAMPLES = """
Input: height = [2,7,3,6,1]
Output: 12
Input: height = [0,9]
Output: 0
"""
CONSTRAINTS = """
2 <= height.length <= 10^5
0 <= height[i] <= 10^4
"""


class Solution:
    def maxArea(self, height: list[int]) -> int:
        left, right = 0, len(height) - 1
        most = 0
        for width in range(right, 0, -1):
            # The lower wall can do no better with a nearer partner.
            if height[left] < height[right]:
                water = width * height[left]
                left += 1
            else:
                water = width * height[right]
                right -= 1
            if water > most:
                most = water
        return most


def cases(random: Random) -> Inputs:
    slope = [position // 5 for position in range(50_000)]
    yield [slope + slope[::-1]]
