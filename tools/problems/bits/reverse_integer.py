"""Return the number that has the sign of x and its decimal digits in the opposite order, or 0
if that number does not fit in an int. Aim to do without 64-bit integers.
"""

from reference.kit import Inputs, Random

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
    # Turned around, 1463847412 is the largest that fits, and 1563847412 the first too large.
    yield from ([x * sign] for x in (1463847412, 1563847412, 1463847413) for sign in (1, -1))
