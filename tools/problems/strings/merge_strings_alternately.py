"""Return a string that takes a letter from word1, then one from word2, and so on in turn. When
one word runs out, the rest of the other follows.
"""

NUMBER = 1768
TITLE = "Merge Strings Alternately"
PROTOTYPE = "char* mergeAlternately(char* word1, char* word2)"
EXAMPLES = """
Input: word1 = "ha", word2 = "eps"
Output: "heaps"
Input: word1 = "sack", word2 = "t"
Output: "stack"
"""
CONSTRAINTS = """
1 <= word1.length, word2.length <= 100
word1 and word2 consist of lowercase English letters.
"""


class Solution:
    def mergeAlternately(self, word1: str, word2: str) -> str:
        in_turn = "".join(a + b for a, b in zip(word1, word2))
        return in_turn + word1[len(word2):] + word2[len(word1):]
