"""A grid has m rows and n columns. Count the paths from its top left cell to its bottom
right cell in which every step goes one cell right or one cell down.
"""

from math import comb

NUMBER = 62
TITLE = "Unique Paths"
PROTOTYPE = "int uniquePaths(int m, int n)"
SAME_NAME = [3665]
EXAMPLES = """
Input: m = 3, n = 4
Output: 10
Input: m = 1, n = 6
Output: 1
"""
CONSTRAINTS = """
1 <= m, n <= 100
The answer is at most 2 * 10^9.
"""


class Solution:
    def uniquePaths(self, m: int, n: int) -> int:
        return comb(m + n - 2, m - 1)


def valid(m: int, n: int) -> bool:
    return Solution().uniquePaths(m, n) <= 2 * 10**9
