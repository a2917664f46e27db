"""Say whether s can be cut into pieces that are all in wordDict. A word may be used any
number of times.
"""

from reference.kit import Input, Inputs, Random, shuffled, text

NUMBER = 139
TITLE = "Word Break"
PROTOTYPE = "bool wordBreak(char* s, char** wordDict, int wordDictSize)"
SAME_NAME = [140]
EXAMPLES = """
Input: s = "sunsetsun", wordDict = ["suns","sun","set"]
Output: true
Input: s = "teapots", wordDict = ["tea","pot","teapot"]
Output: false
"""
CONSTRAINTS = """
1 <= s.length <= 300
1 <= wordDict.length <= 1000
1 <= wordDict[i].length <= 20
s and wordDict[i] consist of lowercase English letters.
All values of wordDict are unique.
"""


class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> bool:
        words = set(wordDict)
        cuts = [0]
        for end in range(1, len(s) + 1):
            if any(s[start:end] in words for start in reversed(cuts)):
                cuts.append(end)
        return cuts[-1] == len(s)


def draw(random: Random, size: int) -> Input:
    """Words of the dictionary, perhaps with one more letter among them."""
    words = sorted({text(random, random.randint(1, 4), "abz") for _ in range(size)})
    s = text(random, min(size, 70), words)
    cut = random.randint(0, len(s))
    return [s[:cut] + text(random, random.randint(0, 1), "abz") + s[cut:], shuffled(random, words)]


def cases(random: Random) -> Inputs:
    # Every cut works but for one letter: too slow without a memo, from either end.
    runs = ["a" * length for length in range(1, 21)]
    for s in ("a" * 300, "a" * 299 + "b", "a" * 150 + "b" + "a" * 149):
        yield [s, runs + ["bb"]]
