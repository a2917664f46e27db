"""Return the values of matrix along a clockwise spiral: from the top left cell along the
top row, down the right side, back along the bottom, up the left side, and so on inwards.
"""

NUMBER = 54
TITLE = "Spiral Matrix"
PROTOTYPE = "int* spiralOrder(int** matrix, int matrixSize, int* matrixColSize, int* returnSize)"
EXAMPLES = """
Input: matrix = [[4,0,7],[9,1,3],[6,8,2]]
Output: [4,0,7,3,2,8,6,9,1]
Input: matrix = [[5],[8],[2]]
Output: [5,8,2]
"""
CONSTRAINTS = """
m == matrix.length
n == matrix[i].length
1 <= m, n <= 10
-100 <= matrix[i][j] <= 100
"""


class Solution:
    def spiralOrder(self, matrix: list[list[int]]) -> list[int]:
        order = []
        while matrix:  # take the top row, then turn the rest anticlockwise
            order += matrix[0]
            matrix = [list(column) for column in zip(*matrix[1:])][::-1]
        return order
