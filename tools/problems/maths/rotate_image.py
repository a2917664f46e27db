"""Turn the square matrix a quarter turn clockwise, in place, so that its top row becomes
its right column. Try to do it without a second matrix.
"""

NUMBER = 48
TITLE = "Rotate Image"
PROTOTYPE = "void rotate(int** matrix, int matrixSize, int* matrixColSize)"
SAME_NAME = [189]
EXAMPLES = """
Input: matrix = [[5,8],[2,6]]
Output: [[2,5],[6,8]]
Input: matrix = [[4,0,7],[9,1,3],[6,8,2]]
Output: [[6,9,4],[8,1,0],[2,3,7]]
"""
CONSTRAINTS = """
n == matrix.length == matrix[i].length
1 <= n <= 20
-1000 <= matrix[i][j] <= 1000
"""


class Solution:
    def rotate(self, matrix: list[list[int]]) -> None:
        matrix[:] = [list(column) for column in zip(*reversed(matrix))]
