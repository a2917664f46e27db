"""Say whether s can be cut into pieces that are all in wordDict. A word may be used any
number of times.
"""

from string import ascii_lowercase

from reference.kit import Inputs, Random, text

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


def dictionary(random: Random, count: int, longest: int, alphabet: str) -> list[str]:
    words = (text(random, random.randint(1, longest), alphabet) for _ in range(count))
    return list(dict.fromkeys(words))


def cases(random: Random) -> Inputs:
    for _ in range(100):
        words = dictionary(random, random.randint(1, 5), 4, "abz")
        s = text(random, random.randint(1, 5), words)
        cut = random.randint(0, len(s))
        yield from ([s, words], [s[:cut] + random.choice("abz") + s[cut:], words])
    words = list(dict.fromkeys(text(random, 20, ascii_lowercase) for _ in range(1000)))
    yield [text(random, 14, words) + words[-1], words]
    # Every cut works but for one letter: too slow without a memo, from either end.
    runs = ["a" * length for length in range(1, 21)]
    yield from ([s, runs] for s in ("a" * 300, "a" * 299 + "b", "a" * 150 + "b" + "a" * 149))
    yield ["a" * 150 + "b" + "a" * 149, runs + ["bb"]]
