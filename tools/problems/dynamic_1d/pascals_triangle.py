"""Return the first numRows rows of Pascal's triangle. The first row is [1]. Each later one is
one longer, has 1 at both ends, and between them the sums of neighbours in the row above.
"""

from math import comb

NUMBER = 118
TITLE = "Pascal's Triangle"
PROTOTYPE = "int** generate(int numRows, int* returnSize, int** returnColumnSizes)"
EXAMPLES = """
Input: numRows = 4
Output: [[1],[1,1],[1,2,1],[1,3,3,1]]
Input: numRows = 2
Output: [[1],[1,1]]
"""
CONSTRAINTS = """
1 <= numRows <= 30
"""


class Solution:
    def generate(self, numRows: int) -> list[list[int]]:
        return [[comb(row, place) for place in range(row + 1)] for row in range(numRows)]
