"""Say whether crossing out some letters of t, or none, can leave exactly s."""

from reference.kit import Input, Inputs, Random, distinct, text

NUMBER = 392
TITLE = "Is Subsequence"
PROTOTYPE = "bool isSubsequence(char* s, char* t)"
EXAMPLES = """
Input: s = "pit", t = "pointer"
Output: true
Input: s = "tip", t = "pointer"
Output: false
"""
CONSTRAINTS = """
0 <= s.length <= 100
0 <= t.length <= 10^4
s and t consist of lowercase English letters.
"""


class Solution:
    def isSubsequence(self, s: str, t: str) -> bool:
        unread = iter(t)
        return all(letter in unread for letter in s)


def draw(random: Random, size: int) -> Input:
    t = text(random, size, random.choice(["ab", "abcdwxyz"]))
    places = sorted(distinct(random, random.randint(0, min(size, 99)), 0, size - 1))
    letters = [t[place] for place in places]
    if random.randrange(2):
        letters.insert(random.randint(0, len(letters)), random.choice(t))
    return ["".join(letters), t]


def cases(random: Random) -> Inputs:
    yield from (["a" * 99 + "z", "a" * 9999 + last] for last in "az")
