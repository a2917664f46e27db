"""The values in matrix never fall along a row, nor down a column. Say whether target is in the
matrix. Aim to look at far fewer cells than there are.
"""

from reference.kit import Input, Inputs, Random, grid, ints

NUMBER = 240
TITLE = "Search a 2D Matrix II"
PROTOTYPE = "bool searchMatrix(int** matrix, int matrixSize, int* matrixColSize, int target)"
NAMESAKES = [74]
TWINS = [74]
EXAMPLES = """
Input: matrix = [[-2,3,8],[0,5,9],[4,6,14]], target = 4
Output: true
Input: matrix = [[1,7],[1,9]], target = 5
Output: false
"""
CONSTRAINTS = """
m == matrix.length
n == matrix[i].length
1 <= m, n <= 300
-10^9 <= matrix[i][j], target <= 10^9
All the integers in each row are sorted in ascending order.
All the integers in each column are sorted in ascending order.
"""


class Solution:
    def searchMatrix(self, matrix: list[list[int]], target: int) -> bool:
        return any(target in row for row in matrix)


def draw(random: Random, size: int) -> Input:
    """Sorting the columns keeps the rows sorted, and leaves their ranges overlapping."""
    rows, columns = ints(random, 2, 1, min(size, 60))
    cells = grid(random, columns, rows, range(-rows * columns, rows * columns))
    matrix = [sorted(row) for row in zip(*map(sorted, cells))]
    return [matrix, random.choice(random.choice(matrix)) + random.randint(0, 1)]


def cases(random: Random) -> Inputs:
    # A search that may step either right or down has far too many paths.
    yield [[[2 * (row + column) for column in range(300)] for row in range(300)], 599]
