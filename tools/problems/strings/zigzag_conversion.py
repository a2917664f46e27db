"""Write the characters of s on numRows rows, one at a time: from the top row down to the bottom
one, back up to the top, and so on. Return the rows joined, the top one first.
"""

NUMBER = 6
TITLE = "Zigzag Conversion"
PROTOTYPE = "char* convert(char* s, int numRows)"
EXAMPLES = """
Input: s = "abcdefgh", numRows = 3
Output: "aebdfhcg"
Input: s = "Hi,you.", numRows = 1
Output: "Hi,you."
"""
CONSTRAINTS = """
1 <= s.length <= 1000
s consists of English letters, ',' and '.'.
1 <= numRows <= 1000
"""


class Solution:
    def convert(self, s: str, numRows: int) -> str:
        period = max(2 * numRows - 2, 1)
        by_row = sorted(range(len(s)), key=lambda index: min(index % period, -index % period))
        return "".join(s[index] for index in by_row)
