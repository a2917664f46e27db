"""The words of s are parted by spaces, and more spaces may come before and after them. Return
the words from last to first, with one space between them and none at either end.
"""

from reference.kit import Input, Inputs, Random, text

NUMBER = 151
TITLE = "Reverse Words in a String"
PROTOTYPE = "char* reverseWords(char* s)"
NAMESAKES = [557, 3775]
TWINS = [557, 3775]
EXAMPLES = """
Input: s = " Route  66 runs west  "
Output: "west runs 66 Route"
Input: s = "alone"
Output: "alone"
"""
CONSTRAINTS = """
1 <= s.length <= 10^4
s consists of English letters, digits and spaces.
Some character of s is not a space.
"""


class Solution:
    def reverseWords(self, s: str) -> str:
        return " ".join(reversed(s.split()))


def valid(s: str) -> bool:
    return bool(s.strip())


def draw(random: Random, size: int) -> Input:
    return [text(random, min(size, 10_000), "abZ7" + " " * random.choice([1, 2, 6]))]


def cases(random: Random) -> Inputs:
    yield [" ".join(text(random, 5000, "abZ7")) + "c"]  # the most words
