"""Return the longest string that every string of strs starts with. It may be empty."""

from os.path import commonprefix

from reference.kit import Input, Random, text

NUMBER = 14
TITLE = "Longest Common Prefix"
PROTOTYPE = "char* longestCommonPrefix(char** strs, int strsSize)"
SAME_NAME = [3043, 3485, 3598]
EXAMPLES = """
Input: strs = ["planet","plank","plan"]
Output: "plan"
Input: strs = ["oak","","oat"]
Output: ""
"""
CONSTRAINTS = """
1 <= strs.length <= 200
0 <= strs[i].length <= 200
strs[i] consists of lowercase English letters.
"""


class Solution:
    def longestCommonPrefix(self, strs: list[str]) -> str:
        return commonprefix(strs)


def draw(random: Random, size: int) -> Input:
    stem = text(random, random.randint(0, min(size, 197)), "abz")
    count = random.randint(1, min(size, 200))
    return [[stem + text(random, random.randint(0, 3), "ab") for _ in range(count)]]
