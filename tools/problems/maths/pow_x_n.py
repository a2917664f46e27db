"""Return x to the power n, where n may be negative or 0. Try to do it without the library's
pow.
"""

import math

from reference.kit import Input, Inputs, Random

NUMBER = 50
TITLE = "Pow(x, n)"
PROTOTYPE = "double myPow(double x, int n)"
EXAMPLES = """
Input: x = 1.50000, n = 3
Output: 3.37500
Input: x = -4.00000, n = -1
Output: -0.25000
"""
CONSTRAINTS = """
-100.0 < x < 100.0
-2^31 <= n <= 2^31 - 1
If x is 0, then n is positive.
The answer is between -10^4 and 10^4.
"""


class Solution:
    def myPow(self, x: float, n: int) -> float:
        return math.pow(x, n)


def valid(x: float, n: int) -> bool:
    if x == 0:
        return n > 0
    return n * math.log10(abs(x)) <= 4


def draw(random: Random, size: int) -> Input:
    return [round(random.uniform(-3, 3), random.choice([1, 5])), random.randint(-size, size)]


def cases(random: Random) -> Inputs:
    yield from ([0.0, 6], [99.99999, 2], [1.00001, 765_432], [1.0000000000002, -(2**31)])
    # Too slow for a factor at a time, and the lowest n cannot be negated in an int.
    for n in (2**31 - 1, 2**31 - 2, 1 - 2**31, -(2**31)):
        yield from ([1.0, n], [-1.0, n], [0.5 if n > 0 else 2.0, n])
