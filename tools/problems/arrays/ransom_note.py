"""Say whether ransomNote can be spelled with letters cut out of magazine. Each letter there can
be used only once.
"""

from collections import Counter
from string import ascii_lowercase

from reference.kit import Input, Inputs, Random, text

NUMBER = 383
TITLE = "Ransom Note"
PROTOTYPE = "bool canConstruct(char* ransomNote, char* magazine)"
SAME_NAME = [1400]
EXAMPLES = """
Input: ransomNote = "noon", magazine = "onion"
Output: true
Input: ransomNote = "seed", magazine = "desk"
Output: false
"""
CONSTRAINTS = """
1 <= ransomNote.length, magazine.length <= 10^5
ransomNote and magazine consist of lowercase English letters.
"""


class Solution:
    def canConstruct(self, ransomNote: str, magazine: str) -> bool:
        return Counter(ransomNote) <= Counter(magazine)


def draw(random: Random, size: int) -> Input:
    """Some of the magazine's letters, and perhaps one more."""
    magazine = text(random, min(size, 99_999), random.choice(["az", ascii_lowercase]))
    note = random.sample(magazine, random.randint(1, len(magazine)))
    return ["".join(note) + text(random, random.randint(0, 1), magazine), magazine]


def cases(random: Random) -> Inputs:
    yield ["z" * 256, "a" * 256]  # a count in a char comes round to 0
    yield ["z" * 70_000 + "a" * 30_000, "a" * 30_000 + "z" * 70_000]
