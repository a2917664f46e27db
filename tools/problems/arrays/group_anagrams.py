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


def cases(random: Random) -> Inputs:
    yield [["ad", "bc", "cb", "af", "bbc"]]  # the same sum or product of letters
    yield [["b" + "d" * 10, "b" * 10 + "c"]]  # alike, if counts are joined with no separator
    yield [["a" * 70 + "b", "a" * 70 + "c"]]  # a product of primes overflows to zero
    yield [["z" * 100, "z" * 99 + "y", "y" + "z" * 99]]
    yield [[text(random, 4, ascii_lowercase) for _ in range(1500)]]
    yield [[text(random, 6, "abcyz") for _ in range(10_000)]]
