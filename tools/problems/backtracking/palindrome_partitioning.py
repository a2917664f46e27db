"""Return every way to cut s into pieces that each read the same backwards. The ways may
come in any order, and the pieces of one go from left to right.
"""

from reference.kit import Inputs, OutOfReach, Random

NUMBER = 131
TITLE = "Palindrome Partitioning"
PROTOTYPE = "char*** partition(char* s, int* returnSize, int** returnColumnSizes)"
ORDER = "any-order"
SAME_NAME = [86]
EXAMPLES = """
Input: s = "noon"
Output: [["n","o","o","n"],["n","oo","n"],["noon"]]
Input: s = "xy"
Output: [["x","y"]]
"""
CONSTRAINTS = """
1 <= s.length <= 16
s consists of lowercase English letters.
"""


class Solution:
    def partition(self, s: str) -> list[list[str]]:
        if len(s) > 18:
            raise OutOfReach("it takes up to 18 letters")
        ways: list[list[list[str]]] = [[[]]]
        for end in range(1, len(s) + 1):
            pieces = [(start, s[start:end]) for start in range(end)]
            mirrored = [(start, piece) for start, piece in pieces if piece == piece[::-1]]
            ways.append([way + [piece] for start, piece in mirrored for way in ways[start]])
        return ways[-1]


def valid(s: str) -> bool:
    """Long answers are slow to judge, so there are few of those."""
    return len(s) - len(set(s)) <= 6 or s == "e" * 16


def cases(random: Random) -> Inputs:
    yield from (["abcdefghhgfedcba"], ["e" * 16])
