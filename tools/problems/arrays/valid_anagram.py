"""Say whether the letters of s can be rearranged to spell t, using each exactly once."""

from collections import Counter
from string import ascii_lowercase

from reference.kit import Inputs, Random, text

NUMBER = 242
TITLE = "Valid Anagram"
PROTOTYPE = "bool isAnagram(char* s, char* t)"
EXAMPLES = """
Input: s = "listen", t = "silent"
Output: true
Input: s = "loop", t = "poll"
Output: false
"""
CONSTRAINTS = """
1 <= s.length, t.length <= 5 * 10^4
s and t consist of lowercase English letters.
"""


class Solution:
    def isAnagram(self, s: str, t: str) -> bool:
        return Counter(s) == Counter(t)


def cases(random: Random) -> Inputs:
    yield from (["ad", "bc"], ["aa", "zz"])  # the same sum of letters, or exclusive or
    yield ["a" * 256, "b" * 256]  # too many to count in a char
    s = text(random, 49_999, ascii_lowercase)
    yield from ([s + "z", "".join(sorted(s)) + last] for last in "yz")
