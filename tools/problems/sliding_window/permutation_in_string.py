"""Say whether some unbroken stretch of s2 has exactly the letters of s1, in any order."""

from itertools import accumulate
from operator import sub
from string import ascii_lowercase

from reference.kit import Inputs, Random, text

NUMBER = 567
TITLE = "Permutation in String"
PROTOTYPE = "bool checkInclusion(char* s1, char* s2)"
EXAMPLES = """
Input: s1 = "tea", s2 = "greater"
Output: true
Input: s1 = "noon", s2 = "nonxo"
Output: false
"""
CONSTRAINTS = """
1 <= s1.length, s2.length <= 10^4
s1 and s2 consist of lowercase English letters.
"""


class Solution:
    def checkInclusion(self, s1: str, s2: str) -> bool:
        # Each letter's count gets 16 bits of one big integer, so equal sums mean equal counts.
        unit = {letter: 1 << 16 * place for place, letter in enumerate(set(s1 + s2))}
        wanted = sum(unit[letter] for letter in s1)
        sums = list(accumulate((unit[letter] for letter in s2), initial=0))
        return wanted in map(sub, sums[len(s1):], sums)


def cases(random: Random) -> Inputs:
    yield ["ad", "xbcx"]  # the same sum of letters
    yield ["a" * 256, "b" * 256]  # too many to count in a char
    s2 = text(random, 10_000, ascii_lowercase[:-1])  # s1 has far too many orders to try each
    yield from ([s1, s2] for s1 in (s2[-20:][::-1], s2[:499] + "z", s2[50:][::-1]))
