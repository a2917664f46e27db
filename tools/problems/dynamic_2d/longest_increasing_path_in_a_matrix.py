"""A path through matrix starts at any cell and steps up, down, left or right, always to a
greater value. Return the most cells that such a path can have.
"""

from reference.kit import Inputs, Random

NUMBER = 329
TITLE = "Longest Increasing Path in a Matrix"
PROTOTYPE = "int longestIncreasingPath(int** matrix, int matrixSize, int* matrixColSize)"
EXAMPLES = """
Input: matrix = [[2,3,8],[9,5,7]]
Output: 5
Input: matrix = [[4,4],[4,4]]
Output: 1
"""
CONSTRAINTS = """
m == matrix.length
n == matrix[i].length
1 <= m, n <= 200
0 <= matrix[i][j] <= 2^31 - 1
"""


class Solution:
    def longestIncreasingPath(self, matrix: list[list[int]]) -> int:
        # One flat list, with a wall after each row and below the last. Index -1 wraps to it.
        width, wall = len(matrix[0]) + 1, 2**31
        values = [value for row in matrix for value in (*row, wall)] + [wall] * width
        inside = [cell for cell, value in enumerate(values) if value != wall]
        lengths = [1] * len(values)
        for cell in sorted(inside, key=values.__getitem__):
            for other in (cell - 1, cell + 1, cell - width, cell + width):
                if values[other] < values[cell] and lengths[other] >= lengths[cell]:
                    lengths[cell] = lengths[other] + 1
        return max(lengths)


def cases(random: Random) -> Inputs:
    # One winding path, short enough for a recursive search's stack.
    yield [[[30 * r + (29 - c if r % 2 else c) for c in range(30)] for r in range(30)]]
    # Every step right or down rises: too slow without a memo.
    yield [[[r + c for c in range(100)] for r in range(100)]]
