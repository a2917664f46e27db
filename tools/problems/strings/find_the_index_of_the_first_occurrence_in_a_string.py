"""Return the lowest index of haystack at which a copy of needle starts, or -1 if there is none."""

from reference.kit import Input, Inputs, Random, text

NUMBER = 28
TITLE = "Find the Index of the First Occurrence in a String"
PROTOTYPE = "int strStr(char* haystack, char* needle)"
EXAMPLES = """
Input: haystack = "bananas", needle = "ana"
Output: 1
Input: haystack = "cart", needle = "arts"
Output: -1
"""
CONSTRAINTS = """
1 <= haystack.length, needle.length <= 10^4
haystack and needle consist of lowercase English letters.
"""


class Solution:
    def strStr(self, haystack: str, needle: str) -> int:
        return haystack.find(needle)


def draw(random: Random, size: int) -> Input:
    """False starts of the needle, and perhaps the whole of it."""
    needle = text(random, random.randint(1, min(size, 2500)), random.choice(["ab", "aab", "abz"]))
    starts = [needle[:random.randint(1, len(needle))] for _ in range(2)]
    return ["".join(starts) + random.choice([needle, needle + "a", needle[1:]]), needle]


def cases(random: Random) -> Inputs:
    yield ["a" * 9999 + "b", "a" * 999 + "b"]
    yield ["a" * 10_000, "a" * 10_000]
