"""Sort the words into groups whose members have the same letters, each as often. The groups,
and the words within a group, may come in any order.
"""

from string import ascii_lowercase

from reference.kit import Inputs, Random, text

NUMBER = 49
TITLE = "Group Anagrams"
PROTOTYPE = (
    "char*** groupAnagrams(char** strs, int strsSize, "
    "int* returnSize, int** returnColumnSizes)"
)
EXAMPLES = """
Input: strs = ["stop","ring","pots","grin","tops","oak"]
Output: [["stop","pots","tops"],["ring","grin"],["oak"]]
Input: strs = ["","b",""]
Output: [["",""],["b"]]
"""
CONSTRAINTS = """
1 <= strs.length <= 10^4
0 <= strs[i].length <= 100
strs[i] consists of lowercase English letters.
"""
ORDER = "any-order-deep"


class Solution:
    def groupAnagrams(self, strs: list[str]) -> list[list[str]]:
        groups: dict[str, list[str]] = {}
        for word in strs:
            groups.setdefault("".join(sorted(word)), []).append(word)
        return list(groups.values())


def valid(strs: list[str]) -> bool:
    """LeetCode accepts comparing each word with each group, so that must stay affordable."""
    letters = sum(map(len, strs))
    return letters <= 100_000 and letters * len(Solution().groupAnagrams(strs)) <= 20_000_000


def words(random: Random, count: int, length: int, letters: str) -> list[str]:
    return [text(random, length, letters) for _ in range(count)]


def cases(random: Random) -> Inputs:
    yield [[""]]
    yield [["z"]]
    yield [["no", "no", "on"]]
    yield [["xxy", "xyy", "xy", "yxx"]]
    yield [["ad", "bc", "cb", "af", "bbc"]]
    yield [["a" + "b" * 11 + "c", "a" * 11 + "bc", "b" * 11 + "ca"]]
    yield [["b" + "d" * 10, "b" * 10 + "c"]]  # alike, if counts are joined with no separator
    yield [["z" * 100, "z" * 99 + "y", "y" + "z" * 99, *words(random, 4, 100, ascii_lowercase)]]
    yield [["a" * 70 + "b", "a" * 70 + "c"]]  # a product of primes overflows to zero
    for _ in range(100):
        letters = random.choice(["ab", "abc", "ayz"])
        yield [[text(random, random.randint(0, 4), letters) for _ in range(random.randint(2, 12))]]
    yield [words(random, 1500, 4, ascii_lowercase)]
    yield [words(random, 10_000, 1, ascii_lowercase[:8])]
    yield [words(random, 10_000, 6, "abcyz")]
