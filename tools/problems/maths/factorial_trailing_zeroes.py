"""Return how many zeros there are at the end of the product 1 * 2 * ... * n, written in
decimal. For n = 0 the product is 1. Aim for logarithmic time.
"""

from reference.kit import Input, Random

NUMBER = 172
TITLE = "Factorial Trailing Zeroes"
PROTOTYPE = "int trailingZeroes(int n)"
EXAMPLES = """
Input: n = 11
Output: 2
Input: n = 26
Output: 6
"""
CONSTRAINTS = """
0 <= n <= 10^4
"""


class Solution:
    def trailingZeroes(self, n: int) -> int:
        return n // 5 + self.trailingZeroes(n // 5) if n else 0


def draw(random: Random, size: int) -> Input:
    return [random.randint(0, 10**4)]
