"""Wherever matrix holds a 0 at the start, fill that whole row and that whole column with 0.
Change it in place.
"""

from reference.kit import Input, Inputs, Random, grid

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


def with_zeros(random: Random, matrix: list[list[int]], count: int) -> Input:
    for row in random.choices(matrix, k=count):
        row[random.randrange(len(row))] = 0
    return [matrix]


def cases(random: Random) -> Inputs:
    for values in [range(1, 10)] * 150 + [[-(2**31), -1, 1, 2**31 - 1]] * 20:
        # The extreme values are there so that none of them can serve as a mark.
        matrix = grid(random, random.randint(1, 5), random.randint(1, 5), values)
        yield with_zeros(random, matrix, random.randint(0, 3))
    for rows, columns, zeros in ((200, 200, 60), (3, 200, 2), (200, 3, 2)):
        yield with_zeros(random, grid(random, rows, columns, range(1, 100)), zeros)
