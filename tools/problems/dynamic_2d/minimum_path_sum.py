"""Walk from the top left cell of grid to the bottom right one, a step to the right or a step
down at a time. Return the smallest possible sum of the cells on the way, with both ends.
"""

from itertools import accumulate

NUMBER = 64
TITLE = "Minimum Path Sum"
PROTOTYPE = "int minPathSum(int** grid, int gridSize, int* gridColSize)"
EXAMPLES = """
Input: grid = [[2,9,4],[3,1,8],[7,2,5]]
Output: 13
Input: grid = [[6,0,4]]
Output: 10
"""
CONSTRAINTS = """
m == grid.length
n == grid[i].length
1 <= m, n <= 200
0 <= grid[i][j] <= 200
"""


class Solution:
    def minPathSum(self, grid: list[list[int]]) -> int:
        best = list(accumulate(grid[0]))
        for row in grid[1:]:
            best[0] += row[0]
            for column in range(1, len(row)):
                best[column] = row[column] + min(best[column], best[column - 1])
        return best[-1]
