"""Cut s into as many pieces as you can, so that no letter is in two different pieces.
Return the lengths of the pieces from left to right.
"""

from string import ascii_lowercase

from reference.kit import Input, Random, ints, shuffled

NUMBER = 763
TITLE = "Partition Labels"
PROTOTYPE = "int* partitionLabels(char* s, int* returnSize)"
EXAMPLES = """
Input: s = "dodgegum"
Output: [3,3,1,1]
Input: s = "stress"
Output: [6]
"""
CONSTRAINTS = """
1 <= s.length <= 500
s consists of lowercase English letters.
"""


class Solution:
    def partitionLabels(self, s: str) -> list[int]:
        last = {letter: index for index, letter in enumerate(s)}
        lengths = []
        start = end = 0
        for index, letter in enumerate(s):
            end = max(end, last[letter])
            if index == end:
                lengths.append(end + 1 - start)
                start = end + 1
        return lengths


def draw(random: Random, size: int) -> Input:
    """The letters in use drift along the string, so that it has several pieces."""
    letters = shuffled(random, ascii_lowercase)
    stages = sorted(ints(random, min(2 * size, 500), 0, min(size, 11)))
    return ["".join(letters[2 * stage + random.randrange(3)] for stage in stages)]
