"""Return every index of s at which a stretch starts that has just the letters of p, each as
often, however they are arranged. The indexes may come in any order.
"""

from itertools import accumulate
from string import ascii_lowercase

from reference.kit import Input, Inputs, Random, shuffled, text

NUMBER = 438
TITLE = "Find All Anagrams in a String"
PROTOTYPE = "int* findAnagrams(char* s, char* p, int* returnSize)"
ORDER = "any-order"
EXAMPLES = """
Input: s = "stopspot", p = "pots"
Output: [0,1,4]
Input: s = "no", p = "noon"
Output: []
"""
CONSTRAINTS = """
1 <= s.length, p.length <= 3 * 10^4
s and p consist of lowercase English letters.
"""


class Solution:
    def findAnagrams(self, s: str, p: str) -> list[int]:
        # One number holds all the counts, with 16 bits for each letter.
        weight = {letter: 1 << 16 * rank for rank, letter in enumerate(ascii_lowercase)}
        wanted = sum(weight[letter] for letter in p)
        before = [0, *accumulate(weight[letter] for letter in s)]
        return [i for i, after in enumerate(before[len(p):]) if after - before[i] == wanted]


def draw(random: Random, size: int) -> Input:
    s = text(random, min(size, 30_000), random.choice(["az", "abc", "abcd", ascii_lowercase]))
    start, end = sorted(random.sample(range(len(s) + 1), 2))
    return [s, "".join(shuffled(random, s[start:end]))]


def cases(random: Random) -> Inputs:
    yield ["a" * 256, "z" * 256]  # a count in a char comes round to 0
    yield ["az" * 15_000, "a" * 5000 + "z" * 5000]
