"""Within a row of matrix the values never fall, and each row starts higher than the one above
it ends. Say whether target is in the matrix. Aim for logarithmic time.
"""

from reference.kit import Input, Random, distinct, ints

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


def draw(random: Random, size: int) -> Input:
    rows, columns = ints(random, 2, 1, min(size + 1, 100))
    values = sorted(distinct(random, rows * columns, -rows * columns, rows * columns))
    matrix = [values[row * columns:(row + 1) * columns] for row in range(rows)]
    return [matrix, random.randint(values[0] - 1, values[-1] + 1)]
