"""Look at every k letters in a row in s, and return the most vowels that any such stretch holds.
The vowels are a, e, i, o and u.
"""

from itertools import accumulate

from reference.kit import Inputs, Random, text

NUMBER = 1456
TITLE = "Maximum Number of Vowels in a Substring of Given Length"
PROTOTYPE = "int maxVowels(char* s, int k)"
EXAMPLES = """
Input: s = "sequoias", k = 4
Output: 4
Input: s = "myth", k = 2
Output: 0
"""
CONSTRAINTS = """
1 <= k <= s.length <= 10^5
s consists of lowercase English letters.
"""


class Solution:
    def maxVowels(self, s: str, k: int) -> int:
        counts = [0, *accumulate(int(letter in "aeiou") for letter in s)]
        return max(after - before for before, after in zip(counts, counts[k:]))


def cases(random: Random) -> Inputs:
    yield [text(random, 100_000, "aeiouy"), 50_000]  # the most work for a fresh count each time
