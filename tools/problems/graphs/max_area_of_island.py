"""In grid, 1 is land and 0 is water. Land cells that share a side are on the same island; a
corner is not enough. Return the number of cells of the largest island, or 0 if there is no
land.
"""

from reference.kit import Inputs, Random, regions, winding

NUMBER = 695
TITLE = "Max Area of Island"
PROTOTYPE = "int maxAreaOfIsland(int** grid, int gridSize, int* gridColSize)"
EXAMPLES = """
Input: grid = [[1,0,1,1],[0,1,0,1],[1,1,0,1]]
Output: 4
Input: grid = [[0],[0]]
Output: 0
"""
CONSTRAINTS = """
m == grid.length
n == grid[i].length
1 <= m, n <= 50
grid[i][j] is 0 or 1.
"""


class Solution:
    def maxAreaOfIsland(self, grid: list[list[int]]) -> int:
        return max(map(len, regions(grid, 1)), default=0)


def cases(random: Random) -> Inputs:
    yield [winding(50, 1, 0)]
