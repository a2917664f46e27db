"""Return the area of the largest square in matrix whose cells all hold '1'."""

from reference.kit import Input, Inputs, Random, grid, ints

NUMBER = 221
TITLE = "Maximal Square"
PROTOTYPE = "int maximalSquare(char** matrix, int matrixSize, int* matrixColSize)"
EXAMPLES = """
Input: matrix = [["0","1","1","1"],["1","1","1","1"],["1","0","1","0"]]
Output: 4
Input: matrix = [["0","0"]]
Output: 0
"""
CONSTRAINTS = """
m == matrix.length
n == matrix[i].length
1 <= m, n <= 300
matrix[i][j] is '0' or '1'.
"""


class Solution:
    def maximalSquare(self, matrix: list[list[str]]) -> int:
        # A bit for each cell that is the top right corner of a square larger than `side`.
        corners, side = [int("".join(row), 2) for row in matrix], 0
        while any(corners):
            corners = [a & a >> 1 & b & b >> 1 for a, b in zip(corners, corners[1:])]
            side += 1
        return side * side


def draw(random: Random, size: int) -> Input:
    rows, columns = ints(random, 2, 1, min(size, 60))
    return [grid(random, rows, columns, "0" + "1" * random.choice([3, 8, 30]))]


def cases(random: Random) -> Inputs:
    yield [grid(random, 300, 300, "0" + "1" * 2000)]
