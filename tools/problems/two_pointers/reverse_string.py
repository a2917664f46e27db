"""Reverse the characters of s in place. Mind that no null character follows them."""

NUMBER = 344
TITLE = "Reverse String"
PROTOTYPE = "void reverseString(char* s, int sSize)"
EXAMPLES = """
Input: s = ["s","t","o","p"]
Output: ["p","o","t","s"]
Input: s = ["A","1","?"]
Output: ["?","1","A"]
"""
CONSTRAINTS = """
1 <= s.length <= 10^5
s[i] is a printable ASCII character.
"""


class Solution:
    def reverseString(self, s: list[str]) -> None:
        s.reverse()
