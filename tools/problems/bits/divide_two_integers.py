"""Return dividend divided by divisor with the fraction dropped, as C does it, but use none of
*, / and %. If the quotient is too large for an int, return 2^31 - 1.
"""

from reference.kit import Inputs, Random

NUMBER = 29
TITLE = "Divide Two Integers"
PROTOTYPE = "int divide(int dividend, int divisor)"
EXAMPLES = """
Input: dividend = 47, divisor = 5
Output: 9
Input: dividend = -20, divisor = 6
Output: -3
"""
CONSTRAINTS = """
-2^31 <= dividend, divisor <= 2^31 - 1
divisor != 0
"""
EDGES = [-(2**31), 1 - 2**31, -(2**30), -2, -1, 1, 2, 2**30, 2**31 - 1]


class Solution:
    def divide(self, dividend: int, divisor: int) -> int:
        size = abs(dividend) // abs(divisor)
        return min(size if (dividend < 0) == (divisor < 0) else -size, 2**31 - 1)


def cases(random: Random) -> Inputs:
    yield from ([dividend, divisor] for dividend in EDGES for divisor in EDGES)
