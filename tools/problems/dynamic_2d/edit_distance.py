"""An edit adds one letter anywhere, removes one, or changes one into another. Return the
fewest edits that turn word1 into word2.
"""

NUMBER = 72
TITLE = "Edit Distance"
PROTOTYPE = "int minDistance(char* word1, char* word2)"
NAMESAKES = [583]
TWINS = [583]
EXAMPLES = """
Input: word1 = "plant", word2 = "lance"
Output: 3
Input: word1 = "", word2 = "ox"
Output: 2
"""
CONSTRAINTS = """
0 <= word1.length, word2.length <= 500
word1 and word2 consist of lowercase English letters.
"""


class Solution:
    def minDistance(self, word1: str, word2: str) -> int:
        row = list(range(len(word2) + 1))
        for letter in word1:
            edits = row[0] + 1
            next_row = [edits]
            for other, diagonal, above in zip(word2, row, row[1:]):
                if letter == other:
                    edits = diagonal
                elif diagonal < edits or above < edits:  # calling min takes three times as long
                    edits = 1 + (diagonal if diagonal < above else above)
                else:
                    edits += 1
                next_row.append(edits)
            row = next_row
        return row[-1]
