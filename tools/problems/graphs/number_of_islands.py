"""In grid, '1' is land and '0' is water. Land cells that share a side are on the same
island; a corner is not enough. Count the islands.
"""

from reference.kit import Inputs, Random, regions, winding

NUMBER = 200
TITLE = "Number of Islands"
PROTOTYPE = "int numIslands(char** grid, int gridSize, int* gridColSize)"
EXAMPLES = """
Input: grid = [["1","0","1"],["1","0","0"],["0","1","1"]]
Output: 3
Input: grid = [["1","0","1"],["1","1","1"]]
Output: 1
"""
CONSTRAINTS = """
m == grid.length
n == grid[i].length
1 <= m, n <= 300
grid[i][j] is '0' or '1'.
"""


class Solution:
    def numIslands(self, grid: list[list[str]]) -> int:
        return sum(1 for _ in regions(grid, "1"))


def cases(random: Random) -> Inputs:
    yield [winding(99, "1", "0")]
    yield [[list("10" * 150), list("01" * 150)] * 150]  # the most islands
