"""Bars of width 1 stand side by side, the one at i being height[i] high. Rain fills every
hollow between them, and runs off at both ends. Return how many unit squares of water stay.
"""

from itertools import accumulate

from reference.kit import Inputs, Iterator, Random

NUMBER = 42
TITLE = "Trapping Rain Water"
PROTOTYPE = "int trap(int* height, int heightSize)"
EXAMPLES = """
Input: height = [3,0,1,4,1,2]
Output: 6
Input: height = [1,5,2]
Output: 0
"""
CONSTRAINTS = """
1 <= height.length <= 2 * 10^4
0 <= height[i] <= 10^5
"""
LONGEST = 12_000


class Solution:
    def trap(self, height: list[int]) -> int:
        from_left: Iterator[int] = accumulate(height, max)
        from_right: list[int] = list(accumulate(reversed(height), max))
        levels = [min(left, right) for left, right in zip(from_left, reversed(from_right))]
        return sum(levels) - sum(height)


def widest() -> list[int]:
    return [*range(19_999, 0, -1), 20_000]


def valid(height: list[int]) -> bool:
    """LeetCode accepts a scan to both sides of each bar, so only one input is any longer."""
    return len(height) <= LONGEST or height == widest()


def cases(random: Random) -> Inputs:
    # Tall as well as wide, which is too much for filling one level at a time.
    yield [[100_000, *[0] * (LONGEST - 2), 100_000]]
    yield [[(100_000 - position) * (position % 2) for position in range(LONGEST)]]
    yield [widest()]
