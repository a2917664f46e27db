"""Say whether the letters of s can be rearranged to spell t, using each exactly once."""

from collections import Counter
from string import ascii_lowercase

from reference.kit import Inputs, Random, shuffled, text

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
    yield ["ad", "bc"]  # the same sum of letters
    yield ["aa", "zz"]  # the same exclusive or
    yield ["a" * 256, "b" * 256]  # too many to count in a char
    for letter in ascii_lowercase:
        yield ["m" + letter, "m"]
        yield ["m", "m" + letter]
        yield ["m" + letter, letter + "m"]
    for _ in range(50):
        letters = random.choice(["ab", "ayz", ascii_lowercase])
        s = text(random, random.randint(1, 12), letters)
        yield [s, "".join(shuffled(random, s))]
        yield [s, "".join(shuffled(random, s[1:] + random.choice(letters)))]
    s = text(random, 49_999, ascii_lowercase)
    yield [s + "z", "z" + s[::-1]]
    yield [s + "z", "".join(sorted(s)) + "y"]
    yield ["a" * 25_000 + "z" * 25_000, "z" * 25_000 + "a" * 25_000]
