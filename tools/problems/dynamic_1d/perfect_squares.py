"""Return the fewest squares (1, 4, 9, 16 and so on) that add up to n. A square may be used more
than once.
"""

from math import isqrt

from reference.kit import Inputs, Random

NUMBER = 279
TITLE = "Perfect Squares"
PROTOTYPE = "int numSquares(int n)"
EXAMPLES = """
Input: n = 18
Output: 2
Input: n = 7
Output: 4
"""
CONSTRAINTS = """
1 <= n <= 10^4
"""


class Solution:
    def numSquares(self, n: int) -> int:
        sums, count = 1, 0  # bit i of sums says whether `count` squares can add up to i
        while not sums >> n & 1:
            before, sums = sums, 0
            for root in range(1, isqrt(n) + 1):
                sums |= before << root * root
            count += 1
        return count


def cases(random: Random) -> Inputs:
    yield from ([7 * 4**power] for power in range(1, 6))  # each needs four squares
