"""Of the versions 1 to n, one is the first that is bad, and all later ones are bad too. Return
it. Your function is not told bad, but may call bool isBadVersion(int version), which is defined
for you. Call it as seldom as you can.
"""

from bisect import bisect_left

from reference.kit import Inputs, Random

NUMBER = 278
TITLE = "First Bad Version"
PROTOTYPE = "int firstBadVersion(int n)"
EXAMPLES = """
Input: n = 12, bad = 7
Output: 7
Input: n = 3, bad = 1
Output: 1
"""
CONSTRAINTS = """
1 <= bad <= n <= 2^31 - 1
"""


def isBadVersion(version: int) -> bool:
    raise NotImplementedError("reference/forms.py replaces this for each input")


class Solution:
    def firstBadVersion(self, n: int) -> int:
        return bisect_left(range(n + 1), True, key=isBadVersion)


def cases(random: Random) -> Inputs:
    yield from ([2**31 - 1, bad] for bad in (1, 2**30, 2**30 + 1, 2**31 - 2, 2**31 - 1))
