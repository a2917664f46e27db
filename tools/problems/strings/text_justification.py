"""Set the words, in order, in lines of exactly maxWidth characters. Each line takes as many
words as fit with a space between them. Its spare spaces are shared evenly among its gaps, and
those left over go one each to the leftmost gaps. The last line, and a line of one word, has its
spare spaces at the end instead.
"""

from reference.kit import Input, Random, ints, text

NUMBER = 68
TITLE = "Text Justification"
PROTOTYPE = "char** fullJustify(char** words, int wordsSize, int maxWidth, int* returnSize)"
EXAMPLES = """
Input: words = ["we","go","up","slowly,","resting","a","bit"], maxWidth = 9
Output: ["we  go up","slowly,  ","resting a","bit      "]
Input: words = ["Hi","all"], maxWidth = 8
Output: ["Hi all  "]
"""
CONSTRAINTS = """
1 <= words.length <= 300
1 <= words[i].length <= 20
words[i] consists of English letters and symbols.
1 <= maxWidth <= 100
words[i].length <= maxWidth
"""


class Solution:
    def fullJustify(self, words: list[str], maxWidth: int) -> list[str]:
        lines: list[str] = []
        line: list[str] = []
        for word in words:
            spare = maxWidth - len(" ".join(line))
            if line and len(word) >= spare:
                for space in range(spare):
                    line[space % max(len(line) - 1, 1)] += " "
                lines.append(" ".join(line))
                line = []
            line.append(word)
        return [*lines, " ".join(line).ljust(maxWidth)]


def draw(random: Random, size: int) -> Input:
    longest = random.choice([2, 4, 20])
    words = [text(random, length, "abZ,") for length in ints(random, min(size, 300), 1, longest)]
    return [words, random.randint(longest, 5 * longest)]
