"""Return the largest whole number whose square is at most x. Do it without the library's sqrt
and pow.
"""

from math import isqrt

from reference.kit import Inputs, Random

NUMBER = 69
TITLE = "Sqrt(x)"
PROTOTYPE = "int mySqrt(int x)"
EXAMPLES = """
Input: x = 49
Output: 7
Input: x = 35
Output: 5
"""
CONSTRAINTS = """
0 <= x <= 2^31 - 1
"""


class Solution:
    def mySqrt(self, x: int) -> int:
        return isqrt(x)


def cases(random: Random) -> Inputs:
    # A float cannot tell a square above 2^24 from its neighbours, and 46,341^2 is beyond an int.
    for root in (*range(1, 20), 255, 256, 1000, 4097, 23_170, 32_767, 32_768, 46_339, 46_340):
        yield from ([root * root + step] for step in (-1, 0, 1))
