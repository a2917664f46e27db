"""Say whether word1 can become word2 by any number of two moves. One swaps the letters at two
places. The other picks two letters that the word holds, and turns every copy of each into the
other.
"""

from collections import Counter
from string import ascii_lowercase

from reference.kit import Input, Inputs, Random, shuffled, text

NUMBER = 1657
TITLE = "Determine if Two Strings Are Close"
PROTOTYPE = "bool closeStrings(char* word1, char* word2)"
EXAMPLES = """
Input: word1 = "peep", word2 = "pepp"
Output: false
Input: word1 = "banana", word2 = "bnbnab"
Output: true
"""
CONSTRAINTS = """
1 <= word1.length, word2.length <= 10^5
word1 and word2 consist of lowercase English letters.
"""


class Solution:
    def closeStrings(self, word1: str, word2: str) -> bool:
        first, second = Counter(word1), Counter(word2)
        return first.keys() == second.keys() and sorted(first.values()) == sorted(second.values())


def draw(random: Random, size: int) -> Input:
    """A close pair, of which one letter may then be changed."""
    letters = random.sample(ascii_lowercase, random.randint(1, min(size, 25)) + 1)
    word = text(random, size, letters[1:])
    held = sorted(set(word))
    other = shuffled(random, word.translate(dict(zip(map(ord, held), shuffled(random, held)))))
    if random.randrange(3):
        other[random.randrange(size)] = random.choice(letters)
    return [word, "".join(other)]


def cases(random: Random) -> Inputs:
    yield ["abccddeefff", "abcdddeeffe"]  # the same counts occur, but not equally often
    yield ["a" * 99_999 + "z", "a" + "z" * 99_999]
