"""Bars of width 1 stand side by side, the one at i being heights[i] high. Return the area of
the largest upright rectangle that the bars cover completely.
"""

from reference.kit import Inputs, Random

NUMBER = 84
TITLE = "Largest Rectangle in Histogram"
PROTOTYPE = "int largestRectangleArea(int* heights, int heightsSize)"
EXAMPLES = """
Input: heights = [1,4,3,5,0,6]
Output: 9
Input: heights = [2,7,2]
Output: 7
"""
CONSTRAINTS = """
1 <= heights.length <= 10^5
0 <= heights[i] <= 10^4
"""


class Solution:
    def largestRectangleArea(self, heights: list[int]) -> int:
        rising = [(0, 0)]  # the height and the start of each rectangle that can still grow
        largest = 0
        for index, height in enumerate([*heights, 0]):
            start = index
            while rising[-1][0] > height:
                tall, start = rising.pop()
                if tall * (index - start) > largest:
                    largest = tall * (index - start)
            if height > rising[-1][0]:
                rising.append((height, start))
        return largest


def cases(random: Random) -> Inputs:
    slope = [position // 5 for position in range(50_000)]
    yield [slope + slope[::-1]]
