"""Say whether s has one word for each letter of pattern, in such a way that two words are equal
exactly when their letters are.
"""

from string import ascii_lowercase

from reference.kit import Input, Inputs, Random, text

NUMBER = 290
TITLE = "Word Pattern"
PROTOTYPE = "bool wordPattern(char* pattern, char* s)"
EXAMPLES = """
Input: pattern = "xyx", s = "tick tock tick"
Output: true
Input: pattern = "pq", s = "echo echo"
Output: false
"""
CONSTRAINTS = """
1 <= pattern.length <= 300
pattern consists of lowercase English letters.
1 <= s.length <= 3000
s consists of lowercase English letters and spaces.
s does not contain any leading or trailing spaces.
All the words in s are separated by a single space.
"""


class Solution:
    def wordPattern(self, pattern: str, s: str) -> bool:
        words = s.split()
        return list(map(pattern.index, pattern)) == list(map(words.index, words))


def draw(random: Random, size: int) -> Input:
    """A match, perhaps with one word changed, added or dropped."""
    letters = random.sample(ascii_lowercase, min(size // 3 + 1, 26))
    word_of = {letter: text(random, random.randint(1, 4), "abz") for letter in letters}
    pattern = text(random, min(size, 300), letters)
    words = [word_of[letter] for letter in pattern]
    if random.random() < 0.5:
        at = random.randint(0, len(words))
        words[at:at + random.randint(0, 1)] = random.sample([*words, "a"], random.randint(0, 1))
    return [pattern, " ".join(words)]


def cases(random: Random) -> Inputs:
    pattern = text(random, 300, ascii_lowercase)
    yield [pattern, " ".join("a" * 8 + letter for letter in pattern)]
