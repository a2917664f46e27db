"""Say whether x, written in decimal, reads the same from both ends. A negative number never
does, because of its sign. Try to do it without a string.
"""

from reference.kit import Input, Inputs, Random, text

NUMBER = 9
TITLE = "Palindrome Number"
PROTOTYPE = "bool isPalindrome(int x)"
SAME_NAME = [125, 234]
EXAMPLES = """
Input: x = 4774
Output: true
Input: x = -33
Output: false
Input: x = 250
Output: false
"""
CONSTRAINTS = """
-2^31 <= x <= 2^31 - 1
"""


class Solution:
    def isPalindrome(self, x: int) -> bool:
        return str(x) == str(x)[::-1]


def draw(random: Random, size: int) -> Input:
    """A palindrome, or one that is spoiled by a digit, a sign or a last zero."""
    length = min(size, 10)
    half = str(random.randint(1, 9 if length < 10 else 2))
    half += text(random, (length - 1) // 2, random.choice(["01", "0123456789"]))
    x = int(half + half[:length // 2][::-1])
    return [random.choice([x, x, -x, 10 * x, x + 10 ** random.randrange(length)])]


def cases(random: Random) -> Inputs:
    yield from ([2_147_447_412], [1_999_999_991], [1_000_000_003], [1_563_847_412])
