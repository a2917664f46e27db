"""Count the ways to pick positions of s whose letters, from left to right, spell t. Capital
and small letters differ.
"""

from itertools import accumulate

from reference.kit import Inputs, Random

NUMBER = 115
TITLE = "Distinct Subsequences"
PROTOTYPE = "int numDistinct(char* s, char* t)"
EXAMPLES = """
Input: s = "banana", t = "ana"
Output: 4
Input: s = "Tot", t = "tot"
Output: 0
"""
CONSTRAINTS = """
1 <= s.length, t.length <= 1000
s and t consist of English letters.
The answer fits in a 32-bit integer, though the count for a part of t may not fit in 64.
"""


class Solution:
    def numDistinct(self, s: str, t: str) -> int:
        if len(t) > len(s):
            return 0
        ways = [1] * (len(s) - len(t) + 1)  # ways[k] passes over at most k letters of s
        for index, wanted in enumerate(t):
            pairs = zip(ways, s[index:])
            ways = list(accumulate(count if letter == wanted else 0 for count, letter in pairs))
        return ways[-1]


def valid(s: str, t: str) -> bool:
    """Accepted solutions often count modulo 10^9 + 7, so the answer stays below that."""
    return Solution().numDistinct(s, t) <= 10**9


def cases(random: Random) -> Inputs:
    yield from (["a" * 1000, "aaa"], ["a" * 32, "a" * 16])
    # The answer is 1, while the counts on the way to it overflow a long long.
    yield ["a" * 40 + "b" + "a" * 400, "a" * 40 + "b"]
    yield ["a" * 200, "a" * 20 + "b" + "a" * 20]  # too slow without a memo, from either end
