"""Wherever matrix holds a 0 at the start, fill that whole row and that whole column with 0.
Change it in place.
"""

from reference.kit import Input, Random, grid, ints

NUMBER = 73
TITLE = "Set Matrix Zeroes"
PROTOTYPE = "void setZeroes(int** matrix, int matrixSize, int* matrixColSize)"
EXAMPLES = """
Input: matrix = [[4,0,7],[9,1,3],[6,8,2]]
Output: [[0,0,0],[9,0,3],[6,0,2]]
Input: matrix = [[5,8],[0,6]]
Output: [[0,8],[0,0]]
"""
CONSTRAINTS = """
m == matrix.length
n == matrix[i].length
1 <= m, n <= 200
-2^31 <= matrix[i][j] <= 2^31 - 1
"""


class Solution:
    def setZeroes(self, matrix: list[list[int]]) -> None:
        kept = [0 not in column for column in zip(*matrix)]
        for row in matrix:
            if 0 in row:
                row[:] = [0] * len(row)
            else:
                row[:] = [value if keep else 0 for value, keep in zip(row, kept)]


def draw(random: Random, size: int) -> Input:
    """Few zeros. With the extreme values there, none of those can serve as a mark."""
    values = random.choice([range(1, 10), [-(2**31), -1, 1, 2**31 - 1]])
    rows, columns = ints(random, 2, 1, min(size + 1, 100))
    matrix = grid(random, rows, columns, values)
    for row in random.choices(matrix, k=random.randint(1, 3)):
        row[random.randrange(columns)] = 0
    return [matrix]
