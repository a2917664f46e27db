"""s holds words of letters, with any number of spaces between and around them. Return how many
letters its last word has.
"""

from reference.kit import Input, Random, text

NUMBER = 58
TITLE = "Length of Last Word"
PROTOTYPE = "int lengthOfLastWord(char* s)"
EXAMPLES = """
Input: s = "Mind the gap"
Output: 3
Input: s = " so   quiet  "
Output: 5
"""
CONSTRAINTS = """
1 <= s.length <= 10^4
s consists of English letters and spaces.
s has at least one word.
"""


class Solution:
    def lengthOfLastWord(self, s: str) -> int:
        return len(s.split()[-1])


def valid(s: str) -> bool:
    return bool(s.strip())


def draw(random: Random, size: int) -> Input:
    return [text(random, min(size, 10_000), random.choice(["aZ ", "Az   ", "abcXYZ "]))]
