"""Count the ways to put n queens on an n x n board so that no two share a row, a column or
a diagonal. n is 1 to 9.
"""

from problems.backtracking.n_queens import placements

NUMBER = 52
TITLE = "N-Queens II"
PROTOTYPE = "int totalNQueens(int n)"


class Solution:
    def totalNQueens(self, n: int) -> int:
        return len(placements(n))


# These are all the inputs that there are.
EXAMPLES = "".join(
    f"Input: n = {n}\nOutput: {len(placements(n))}\n" for n in (4, 1, 2, 3, 5, 6, 7, 8, 9)
)
