"""Return the number that has the sign of x and its decimal digits in the opposite order, or 0
if that number does not fit in an int. Aim to do without 64-bit integers.
"""

from reference.kit import Inputs, Random, ints

NUMBER = 7
TITLE = "Reverse Integer"
PROTOTYPE = "int reverse(int x)"
EXAMPLES = """
Input: x = -470
Output: -74
Input: x = 1000000009
Output: 0
"""
CONSTRAINTS = """
-2^31 <= x <= 2^31 - 1
"""


class Solution:
    def reverse(self, x: int) -> int:
        turned = int(str(abs(x))[::-1]) * (-1 if x < 0 else 1)
        return turned if -(2**31) <= turned < 2**31 else 0


def cases(random: Random) -> Inputs:
    yield from ([0], [-(2**31)])
    # Turned around, 1463847412 is the largest that fits, and 1563847412 the first too large.
    edges = [1463847412, 1563847412, 1463847413, 2147483641, 2**31 - 1, 10**9, 10**9 + 2, 900, 101]
    for x in edges + ints(random, 30, 10**9, 2**31 - 1):
        yield from ([x], [-x])
