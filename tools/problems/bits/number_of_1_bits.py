"""Return how many of the binary digits of n are 1."""

from reference.kit import Input, Random

NUMBER = 191
TITLE = "Number of 1 Bits"
PROTOTYPE = "int hammingWeight(int n)"
EXAMPLES = """
Input: n = 22
Output: 3
Input: n = 1024
Output: 1
"""
CONSTRAINTS = """
1 <= n <= 2^31 - 1
"""


class Solution:
    def hammingWeight(self, n: int) -> int:
        return n.bit_count()


def draw(random: Random, size: int) -> Input:
    return [random.getrandbits(31)]
