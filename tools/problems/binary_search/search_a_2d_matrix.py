"""Within a row of matrix the values never fall, and each row starts higher than the one above
it ends. Say whether target is in the matrix. Aim for logarithmic time.
"""

from reference.kit import Inputs, Random

NUMBER = 74
TITLE = "Search a 2D Matrix"
PROTOTYPE = "bool searchMatrix(int** matrix, int matrixSize, int* matrixColSize, int target)"
NAMESAKES = [240]
TWINS = [240]
EXAMPLES = """
Input: matrix = [[-2,0,4],[7,7,12]], target = 4
Output: true
Input: matrix = [[3],[9]], target = 5
Output: false
"""
CONSTRAINTS = """
m == matrix.length
n == matrix[i].length
1 <= m, n <= 100
-10^4 <= matrix[i][j], target <= 10^4
matrix[i] is sorted in non-decreasing order.
Each row starts with a greater value than the row above ends with.
"""


class Solution:
    def searchMatrix(self, matrix: list[list[int]], target: int) -> bool:
        return any(target in row for row in matrix)


def valid(matrix: list[list[int]], target: int) -> bool:
    rows_rise = all(above[-1] < below[0] for above, below in zip(matrix, matrix[1:]))
    return rows_rise and all(row == sorted(row) for row in matrix)


def evenly_rising(rows: int, columns: int, first: int) -> list[list[int]]:
    return [[first + 2 * (r * columns + c) for c in range(columns)] for r in range(rows)]


def cases(random: Random) -> Inputs:
    for rows, columns in ((1, 1), (1, 2), (2, 1), (1, 5), (5, 1), (2, 2), (2, 5), (5, 3), (4, 6)):
        size = rows * columns
        matrix = evenly_rising(rows, columns, -size)
        yield from ([matrix, target] for target in range(-size - 1, size))
    yield from ([[[1, 1, 1], [3, 3, 5], [6, 8, 8]], target] for target in range(10))
    yield from ([evenly_rising(100, 100, -9998), target] for target in (-9998, 10_000, 4321))
