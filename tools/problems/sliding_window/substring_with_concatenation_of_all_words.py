"""The strings in words are equally long, and may repeat. Return, in any order, each index of s
at which all of them follow one another, in some order and with nothing between them.
"""

from collections import Counter
from string import ascii_lowercase

from reference.kit import Input, Inputs, Random, shuffled, text

NUMBER = 30
TITLE = "Substring with Concatenation of All Words"
PROTOTYPE = "int* findSubstring(char* s, char** words, int wordsSize, int* returnSize)"
EXAMPLES = """
Input: s = "xupgoupupgo", words = ["go","up","up"]
Output: [1,3,5]
Input: s = "redxtan", words = ["tan","red"]
Output: []
"""
CONSTRAINTS = """
1 <= s.length <= 10^4
1 <= words.length <= 5000
1 <= words[i].length <= 30
s and words[i] consist of lowercase English letters.
All the strings of words are of the same length.
"""
ORDER = "any-order"


class Solution:
    def findSubstring(self, s: str, words: list[str]) -> list[int]:
        width, starts = len(words[0]), []
        for start in range(width):
            unused = Counter(words)
            for end in range(start + width, len(s) + 1, width):
                word = s[end - width:end]
                unused[word] -= 1
                while unused[word] < 0:
                    unused[s[start:start + width]] += 1
                    start += width
                if end - start == width * len(words):
                    starts.append(start)
        return sorted(starts)


def draw(random: Random, size: int) -> Input:
    width = random.randint(1, 3 if size < 30 else 30)
    choices = [text(random, width, random.choice(["ab", "az", ascii_lowercase])) for _ in range(3)]
    words = random.choices(choices, k=random.randint(1, min(size // 3 + 1, 300)))
    pieces = ["".join(shuffled(random, words)), *choices, "a"]
    return [text(random, min(size, 12), pieces)[:10_000], words]


def cases(random: Random) -> Inputs:
    yield ["a" * 10_000, ["a"] * 5000]
    yield ["ab" * 5000, ["ab", "ba"] * 100]
