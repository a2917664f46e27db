"""Write n with 32 binary digits, leading zeros included. Return the number that those digits
make when read backwards.
"""

from reference.kit import Input, Random

NUMBER = 190
TITLE = "Reverse Bits"
PROTOTYPE = "int reverseBits(int n)"
EXAMPLES = """
Input: n = 6
Output: 1610612736
Input: n = 1073741824
Output: 2
"""
CONSTRAINTS = """
0 <= n <= 2^31 - 2
n is even.
"""


class Solution:
    def reverseBits(self, n: int) -> int:
        return int(f"{n:032b}"[::-1], 2)


def valid(n: int) -> bool:
    return n % 2 == 0


def draw(random: Random, size: int) -> Input:
    return [2 * random.getrandbits(random.randint(1, 30))]
