"""You may change up to k letters of s into any other capital letters. Return the length of
the longest unbroken stretch of one repeated letter that you can make.
"""

from reference.kit import Inputs, Random, text

NUMBER = 424
TITLE = "Longest Repeating Character Replacement"
PROTOTYPE = "int characterReplacement(char* s, int k)"
EXAMPLES = """
Input: s = "XYXXZZX", k = 1
Output: 4
Input: s = "PQ", k = 2
Output: 2
"""
CONSTRAINTS = """
1 <= s.length <= 10^5
s consists of uppercase English letters.
0 <= k <= s.length
"""


class Solution:
    def characterReplacement(self, s: str, k: int) -> int:
        counts = dict.fromkeys(s, 0)
        start = commonest = 0
        # The window never shrinks: it grows when it can, and slides otherwise.
        for end, letter in enumerate(s):
            counts[letter] += 1
            if counts[letter] > commonest:
                commonest = counts[letter]
            if end - start >= commonest + k:
                counts[s[start]] -= 1
                start += 1
        return len(s) - start


def cases(random: Random) -> Inputs:
    yield [text(random, 100_000, "AZ"), 25_000]
    yield ["A" * 49_999 + "B" + "A" * 50_000, 0]
