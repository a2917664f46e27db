"""Return the length of the longest unbroken stretch of s in which no character is twice."""

from string import ascii_letters, digits, punctuation

from reference.kit import Inputs, Random

NUMBER = 3
TITLE = "Longest Substring Without Repeating Characters"
PROTOTYPE = "int lengthOfLongestSubstring(char* s)"
EXAMPLES = """
Input: s = "banana split"
Output: 8
Input: s = "zzz"
Output: 1
"""
CONSTRAINTS = """
0 <= s.length <= 5 * 10^4
s consists of English letters, digits, symbols and spaces.
"""


class Solution:
    def lengthOfLongestSubstring(self, s: str) -> int:
        last_seen: dict[str, int] = {}
        start = longest = 0
        for index, character in enumerate(s):
            if last_seen.get(character, -1) >= start:
                start = last_seen[character] + 1
            elif index - start >= longest:
                longest = index - start + 1
            last_seen[character] = index
        return longest


def cases(random: Random) -> Inputs:
    every = ascii_letters + digits + punctuation + " "
    yield [(every[1:] * 540)[:49_999] + every[0]]  # the longest stretch is the very last
