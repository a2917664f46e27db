"""Say whether the letters of s3 can be dealt into two piles, each keeping their order, so
that one pile spells s1 and the other s2. Every letter of s3 must be dealt.
"""

from reference.kit import Input, Inputs, Random, shuffled, text

NUMBER = 97
TITLE = "Interleaving String"
PROTOTYPE = "bool isInterleave(char* s1, char* s2, char* s3)"
EXAMPLES = """
Input: s1 = "tea", s2 = "top", s3 = "toteap"
Output: true
Input: s1 = "ab", s2 = "c", s3 = "bca"
Output: false
"""
CONSTRAINTS = """
0 <= s1.length, s2.length <= 100
0 <= s3.length <= 200
s1, s2, and s3 consist of lowercase English letters.
"""


class Solution:
    def isInterleave(self, s1: str, s2: str, s3: str) -> bool:
        if len(s1) + len(s2) != len(s3):
            return False
        piles = {(0, 0)}  # the sizes that they can have so far
        for letter in s3:
            to_first = {(i + 1, j) for i, j in piles if s1.startswith(letter, i)}
            piles = to_first | {(i, j + 1) for i, j in piles if s2.startswith(letter, j)}
        return bool(piles)


def draw(random: Random, size: int) -> Input:
    """A true interleaving, half of the time with its letters shuffled."""
    s1, s2 = (text(random, random.randint(0, min(size, 100)), "ab") for _ in range(2))
    turns = shuffled(random, [iter(s1)] * len(s1) + [iter(s2)] * len(s2))
    s3 = [next(turn) for turn in turns]
    return [s1, s2, "".join(random.choice([s3, shuffled(random, s3)]))]


def cases(random: Random) -> Inputs:
    yield ["a" * 100, "a" * 100, "a" * 200]
    # The letters are right and most choices fit: too slow without a memo, from either end.
    side = "a" * 49
    yield [side + "bc" + side, "a" * 100, side * 2 + "acba" + side * 2]
