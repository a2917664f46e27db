"""Say whether the letters and digits of s read the same from both ends. Every other character
is skipped, and a capital letter equals its small one.
"""

from string import ascii_letters, digits, punctuation

from reference.kit import Inputs, Random, text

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


def cases(random: Random) -> Inputs:
    yield from ([s] for s in (" ", "0P", "Y9", "a.", ".a", ".,a,.", "ab"))  # 'P' is '0' + 32
    for mark in "/09:@AZ[_`az{":  # the two sides of each end of a range
        yield [mark + "m"]
        yield ["m" + mark]
        yield [mark + mark.swapcase()]
    for _ in range(70):
        half = text(random, random.randint(1, 6), ascii_letters + digits)
        for middle in (text(random, random.randrange(2), "k7"), text(random, 2, "abB1")):
            kept = half + middle + half[::-1].swapcase()
            yield ["".join(c + text(random, random.randrange(3), punctuation + " ") for c in kept)]
    half = text(random, 29_999, ascii_letters + digits + " ,.")
    yield [half + "aA" + half[::-1].swapcase()]
    yield [half[:10_000] + "ab" + half[:10_000][::-1]]
    yield [" " * 10_000 + "x" + "." * 10_000]
    yield [longest()]
