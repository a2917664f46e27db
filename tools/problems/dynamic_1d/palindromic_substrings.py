"""Count the runs of one or more consecutive letters in s that read the same backwards.
Equal runs at different places count separately.
"""

NUMBER = 647
TITLE = "Palindromic Substrings"
PROTOTYPE = "int countSubstrings(char* s)"
SAME_NAME = [1638, 3084, 3448]
EXAMPLES = """
Input: s = "noon"
Output: 6
Input: s = "papa"
Output: 6
"""
CONSTRAINTS = """
1 <= s.length <= 1000
s consists of lowercase English letters.
"""


class Solution:
    def countSubstrings(self, s: str) -> int:
        count = 0
        for middle in range(2 * len(s) - 1):  # on each letter, and between each two
            left, right = middle // 2, (middle + 1) // 2
            while left >= 0 and right < len(s) and s[left] == s[right]:
                count += 1
                left -= 1
                right += 1
        return count
