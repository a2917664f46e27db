"""grid gives the height of the ground in each cell of a square, and the water rises over
it. At level t you can swim through the cells of height t or less, going up, down, left and
right. Return the lowest level at which you can swim from the top left cell to the bottom
right one. Both of those must be covered too.
"""

from heapq import heappop, heappush
from itertools import product

from reference.kit import Cell, Input, Inputs, Random, around, grid, shuffled, winding

NUMBER = 778
TITLE = "Swim in Rising Water"
PROTOTYPE = "int swimInWater(int** grid, int gridSize, int* gridColSize)"
EXAMPLES = """
Input: grid = [[1,8,2],[3,5,7],[6,0,4]]
Output: 5
Input: grid = [[3,0],[2,1]]
Output: 3
"""
CONSTRAINTS = """
n == grid.length
n == grid[i].length
1 <= n <= 50
0 <= grid[i][j] < n^2
All values of grid[i][j] are unique.
"""


class Solution:
    def swimInWater(self, grid: list[list[int]]) -> int:
        unseen = {(r, c): height for r, row in enumerate(grid) for c, height in enumerate(row)}
        goal = (len(grid) - 1, len(grid) - 1)
        level, shore = 0, [(unseen.pop((0, 0)), (0, 0))]
        while True:
            height, cell = heappop(shore)
            level = max(level, height)
            if cell == goal:
                return level
            for other in around(cell):
                if other in unseen:
                    heappush(shore, (unseen.pop(other), other))


def valid(grid: list[list[int]]) -> bool:
    return sorted(height for row in grid for height in row) == list(range(len(grid) ** 2))


def landscape(random: Random, plan: list[list[int]]) -> Input:
    """Different heights, with the lowest ones where the plan has 0."""
    sides = range(len(plan))
    cells: list[Cell] = shuffled(random, product(sides, sides))
    cells.sort(key=lambda cell: plan[cell[0]][cell[1]])
    height = {cell: rank for rank, cell in enumerate(cells)}
    return [[[height[row, column] for column in sides] for row in sides]]


def draw(random: Random, size: int) -> Input:
    n = min(size + random.randint(0, 1), 50)
    plan = grid(random, n, n, [0, 0, 0, 1])
    plan[0][0], plan[-1][-1] = random.choice([(0, 0), (0, 0), (0, 0), (0, 1), (1, 0)])
    return landscape(random, plan)


def cases(random: Random) -> Inputs:
    for n in (5, 9, 49):  # the best way turns back: to the left, and then upwards
        yield landscape(random, winding(n, 0, 1))
        yield landscape(random, [list(column) for column in zip(*winding(n, 0, 1))])
