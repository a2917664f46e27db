"""Square each decimal digit of n and add up the squares; then do the same to the result,
again and again. Say whether this ever gives 1. If it does not, it goes round in a loop.
"""

from reference.kit import Inputs, Random

NUMBER = 202
TITLE = "Happy Number"
PROTOTYPE = "bool isHappy(int n)"
EXAMPLES = """
Input: n = 28
Output: true
Input: n = 24
Output: false
"""
CONSTRAINTS = """
1 <= n <= 2^31 - 1
"""


class Solution:
    def isHappy(self, n: int) -> bool:
        seen = set()
        while n not in seen:
            seen.add(n)
            n = sum(int(digit) ** 2 for digit in str(n))
        return n == 1


def cases(random: Random) -> Inputs:
    yield [1_111_111]  # passes through 7, the only happy digit but 1
    yield [1_999_999_999]  # has the largest sum of squares
