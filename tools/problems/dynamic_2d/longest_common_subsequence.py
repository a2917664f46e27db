"""Cross out any letters of text1 and of text2 so that what is left of each, in its order,
is the same. Return the greatest length that it can have, which may be 0.
"""

from collections import Counter

NUMBER = 1143
TITLE = "Longest Common Subsequence"
PROTOTYPE = "int longestCommonSubsequence(char* text1, char* text2)"
EXAMPLES = """
Input: text1 = "planet", text2 = "pirate"
Output: 3
Input: text1 = "fig", text2 = "plum"
Output: 0
"""
CONSTRAINTS = """
1 <= text1.length, text2.length <= 1000
text1 and text2 consist of lowercase English letters.
"""


class Solution:
    def longestCommonSubsequence(self, text1: str, text2: str) -> int:
        places: Counter[str] = Counter()
        for index, letter in enumerate(text1):
            places[letter] |= 1 << index
        # A row of the usual table as one number: a bit is set where the row goes up by one.
        rises = 0
        for letter in text2:
            # Each rise moves back to the first match since the rise before it.
            options = rises | places[letter]
            rises = options & ~(options - (rises << 1 | 1))
        return rises.bit_count()
