"""Each star in s works like a backspace key: it erases the nearest letter to its left that is
still there, and goes too. Return what is left when no star remains.
"""

from itertools import accumulate
from string import ascii_lowercase

from reference.kit import Input, Inputs, Random, text

NUMBER = 2390
TITLE = "Removing Stars From a String"
PROTOTYPE = "char* removeStars(char* s)"
EXAMPLES = """
Input: s = "plax*nts**e"
Output: "plane"
Input: s = "no**"
Output: ""
"""
CONSTRAINTS = """
1 <= s.length <= 10^5
s consists of lowercase English letters and '*'.
Every star has a letter to erase.
"""


class Solution:
    def removeStars(self, s: str) -> str:
        kept: list[str] = []
        for character in s:
            if character == "*":
                kept.pop()
            else:
                kept.append(character)
        return "".join(kept)


def valid(s: str) -> bool:
    return all(kept >= 0 for kept in accumulate(-1 if each == "*" else 1 for each in s))


def draw(random: Random, size: int) -> Input:
    typed, kept, share = [], 0, random.choice([0.2, 0.5, 0.7])
    for letter in text(random, min(size, 100_000), ascii_lowercase):
        erases = kept > 0 and random.random() < share
        typed.append("*" if erases else letter)
        kept += -1 if erases else 1
    return ["".join(typed)]


def cases(random: Random) -> Inputs:
    yield [text(random, 50_001, ascii_lowercase) + "*" * 49_999]
    yield ["ab*" * 33_333]
