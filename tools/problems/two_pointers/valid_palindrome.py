"""Say whether the letters and digits of s read the same from both ends. Every other character
is skipped, and a capital letter equals its small one.
"""

from reference.kit import Input, Inputs, Random, text

NUMBER = 125
TITLE = "Valid Palindrome"
PROTOTYPE = "bool isPalindrome(char* s)"
SAME_NAME = [9, 234]
EXAMPLES = """
Input: s = "No lemon, no melon!"
Output: true
Input: s = "1 level 2"
Output: false
Input: s = "?!"
Output: true
"""
CONSTRAINTS = """
1 <= s.length <= 2 * 10^5
s consists only of printable ASCII characters.
"""


class Solution:
    def isPalindrome(self, s: str) -> bool:
        kept = "".join(filter(str.isalnum, s)).lower()
        return kept == kept[::-1]


def longest() -> str:
    return "Ab" * 50_000 + "Ba" * 50_000


def valid(s: str) -> bool:
    """LeetCode accepts a strlen in the loop's condition, so only one text is any longer."""
    return len(s) <= 60_000 or s == longest()


def draw(random: Random, size: int) -> Input:
    """Mirrored but for its middle and the marks, from both sides of each end of a range."""
    half = text(random, size // 2, "09AZazm")
    kept = half + text(random, random.randint(0, 2), "aA0P9Y") + half[::-1].swapcase()
    return ["".join(c + text(random, random.randrange(2), " /:@[_`{") for c in kept)]


def cases(random: Random) -> Inputs:
    yield ["0P"]  # 'P' is '0' + 32
    yield from ([" " * 10_000 + "x" + "." * 10_000], [longest()])
