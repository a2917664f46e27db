"""Count the ways to cover a board of 2 rows and n columns with tiles of two kinds: two squares
side by side, and three squares in an L. A tile may be turned, and none may overlap. Return the
count modulo 10^9 + 7.
"""

NUMBER = 790
TITLE = "Domino and Tromino Tiling"
PROTOTYPE = "int numTilings(int n)"
EXAMPLES = """
Input: n = 4
Output: 11
Input: n = 2
Output: 2
"""
CONSTRAINTS = """
1 <= n <= 1000
"""


class Solution:
    def numTilings(self, n: int) -> int:
        # The ways to cover one column fewer, these columns, and these and one more square.
        shorter, flush, jutting = 0, 1, 0
        for _ in range(n):
            shorter, flush, jutting = flush, flush + shorter + jutting, jutting + 2 * shorter
        return flush % 1_000_000_007
