"""Find pick, a secret number from 1 to n. Your function is not told it, but may call
int guess(int num), which is defined for you. That returns -1 if pick is below num, 1 if pick is
above num, and 0 if they are equal.
"""

from bisect import bisect_left

from reference.kit import Inputs, Random

NUMBER = 374
TITLE = "Guess Number Higher or Lower"
PROTOTYPE = "int guessNumber(int n)"
EXAMPLES = """
Input: n = 20, pick = 13
Output: 13
Input: n = 4, pick = 4
Output: 4
"""
CONSTRAINTS = """
1 <= pick <= n <= 2^31 - 1
"""


def guess(num: int) -> int:
    raise NotImplementedError("reference/forms.py replaces this for each input")


class Solution:
    def guessNumber(self, n: int) -> int:
        return bisect_left(range(n + 1), True, key=lambda num: guess(num) <= 0)


def cases(random: Random) -> Inputs:
    yield from ([2**31 - 1, pick] for pick in (1, 2**30, 2**30 + 1, 2**31 - 2, 2**31 - 1))
