"""Return the largest whole number whose square is at most x. Do it without the library's sqrt
and pow.
"""

from math import isqrt

from reference.kit import Input, Random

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


def draw(random: Random, size: int) -> Input:
    """A float cannot tell a square above 2^24 from its neighbours."""
    return [random.randint(1, random.choice([100, 46_340])) ** 2 + random.randint(-1, 1)]
