"""A message was encoded by writing 1 for A, 2 for B and so on up to 26 for Z, with nothing
in between. Count the messages that give the digits s, which may be none. No letter's number
begins with 0, so "07" is not G.
"""

from reference.kit import Input, Inputs, Random, text

NUMBER = 91
TITLE = "Decode Ways"
PROTOTYPE = "int numDecodings(char* s)"
NAMESAKES = [639]
TWINS = [639]
EXAMPLES = """
Input: s = "1213"
Output: 5
Input: s = "2105"
Output: 1
Input: s = "302"
Output: 0
"""
CONSTRAINTS = """
1 <= s.length <= 100
s consists of digits.
The answer fits in a 32-bit integer.
"""


class Solution:
    def numDecodings(self, s: str) -> int:
        before, ways, previous = 0, 1, "0"
        for digit in s:
            alone = ways if digit != "0" else 0
            paired = before if "10" <= previous + digit <= "26" else 0
            before, ways, previous = ways, alone + paired, digit
        return ways


def valid(s: str) -> bool:
    """Accepted solutions count in an int, from either end, so the counts on the way fit too."""
    pieces = [piece for cut in range(len(s)) for piece in (s[:cut], s[cut:])]
    return all(Solution().numDecodings(piece) < 2**31 for piece in pieces)


def draw(random: Random, size: int) -> Input:
    return [text(random, min(size, 50), [*"11222367", "10", "20", "26", "0"])]


def cases(random: Random) -> Inputs:
    # Too slow without a memo, and the last with one that takes 0 to mean "not known yet".
    yield from ([s] for s in ("1" * 45, "21" * 22 + "6", "12" * 22 + "00"))
