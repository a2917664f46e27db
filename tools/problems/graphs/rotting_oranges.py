"""In grid, 0 is an empty cell, 1 a fresh orange and 2 a rotten one. With each minute, the
rot spreads from all rotten oranges to the fresh ones that share a side with them. Return
how many minutes pass until none is fresh, or -1 if one stays fresh for ever.
"""

from reference.kit import Input, Inputs, Random, around, small_grid, winding

NUMBER = 994
TITLE = "Rotting Oranges"
PROTOTYPE = "int orangesRotting(int** grid, int gridSize, int* gridColSize)"
EXAMPLES = """
Input: grid = [[2,1,1,1],[0,1,0,2]]
Output: 2
Input: grid = [[1,0],[0,2]]
Output: -1
"""
CONSTRAINTS = """
m == grid.length
n == grid[i].length
1 <= m, n <= 10
grid[i][j] is 0, 1, or 2.
"""


class Solution:
    def orangesRotting(self, grid: list[list[int]]) -> int:
        state = {(r, c): value for r, row in enumerate(grid) for c, value in enumerate(row)}
        fresh = {cell for cell in state if state[cell] == 1}
        newly_rotten = {cell for cell in state if state[cell] == 2}
        minutes = 0
        while fresh and newly_rotten:
            newly_rotten = fresh & {other for cell in newly_rotten for other in around(cell)}
            fresh -= newly_rotten
            minutes += 1
        return -1 if fresh else minutes


def draw(random: Random, size: int) -> Input:
    """Mostly fresh, so that the rot has far to go."""
    return [small_grid(random, [0, *[1] * 12, 2])]


def cases(random: Random) -> Inputs:
    for wall in (0, 1):
        crate = winding(10, 1, wall)
        crate[0][0] = 2
        yield [crate]
