"""Return s with its vowels in the opposite order and every other character where it was. The
vowels are a, e, i, o and u, small or capital.
"""

from reference.kit import Input, Random, text

NUMBER = 345
TITLE = "Reverse Vowels of a String"
PROTOTYPE = "char* reverseVowels(char* s)"
EXAMPLES = """
Input: s = "Under a sky"
Output: "ander U sky"
Input: s = "Oil, 4 EUR"
Output: "UEl, 4 iOR"
"""
CONSTRAINTS = """
1 <= s.length <= 3 * 10^5
s consists of printable ASCII characters.
"""
VOWELS = "aeiouAEIOU"


class Solution:
    def reverseVowels(self, s: str) -> str:
        vowels = [each for each in s if each in VOWELS]
        return "".join(vowels.pop() if each in VOWELS else each for each in s)


def draw(random: Random, size: int) -> Input:
    return [text(random, min(size, 300_000), VOWELS + "bYyZ .0!%")]
