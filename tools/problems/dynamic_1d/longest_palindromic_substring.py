"""Return the longest run of consecutive characters in s that reads the same backwards. If
several are that long, any of them will do. Capital and small letters differ.
"""

from reference.kit import Inputs, Random

NUMBER = 5
TITLE = "Longest Palindromic Substring"
PROTOTYPE = "char* longestPalindrome(char* s)"
SAME_NAME = [409, 1771, 2131, 3503, 3504]
EXAMPLES = """
Input: s = "bananas"
Output: "anana"
Input: s = "x7ee7y"
Output: "7ee7"
"""
CONSTRAINTS = """
1 <= s.length <= 1000
s consists of digits and English letters.
"""


class Solution:
    def longestPalindrome(self, s: str) -> str:
        best = ""
        for end in range(1, len(s) + 1):
            # One more character makes the longest at most two longer.
            for start in (end - len(best) - 2, end - len(best) - 1):
                piece = s[start:end]
                if start >= 0 and piece == piece[::-1]:
                    best = piece
                    break
        return best


def check(s: str, answer: str) -> bool:
    longest = Solution().longestPalindrome(s)
    return len(answer) == len(longest) and answer == answer[::-1] and answer in s


def cases(random: Random) -> Inputs:
    yield ["pqrxyrqp"]  # what s shares with its reverse need not be a palindrome
    yield ["a" * 499 + "bc" + "a" * 499]
