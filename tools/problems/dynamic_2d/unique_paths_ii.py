"""Count the paths from the top left cell of obstacleGrid to its bottom right cell in which
every step goes one cell right or one cell down, and no cell holds a 1.
"""

from reference.kit import Input, Inputs, Iterator, Random, grid, ints

NUMBER = 63
TITLE = "Unique Paths II"
PROTOTYPE = (
    "int uniquePathsWithObstacles(int** obstacleGrid, int obstacleGridSize, "
    "int* obstacleGridColSize)"
)
EXAMPLES = """
Input: obstacleGrid = [[0,0,0,1],[0,0,0,0],[1,0,0,0]]
Output: 8
Input: obstacleGrid = [[0,1],[0,1],[1,0]]
Output: 0
"""
CONSTRAINTS = """
m == obstacleGrid.length
n == obstacleGrid[i].length
1 <= m, n <= 100
obstacleGrid[i][j] is 0 or 1.
The answer is at most 2 * 10^9.
"""


def path_counts(rows: list[list[int]]) -> Iterator[int]:
    """How many paths reach each cell, in reading order."""
    counts = [0, 1] + [0] * max(map(len, rows), default=0)
    for row in rows:
        for column, blocked in enumerate(row, 1):
            counts[column] = 0 if blocked else counts[column] + counts[column - 1]
            yield counts[column]


class Solution:
    def uniquePathsWithObstacles(self, obstacleGrid: list[list[int]]) -> int:
        return list(path_counts(obstacleGrid))[-1]


def valid(obstacleGrid: list[list[int]]) -> bool:
    # LeetCode accepts an int for each cell, so the bound holds in dead ends too.
    return all(count <= 2 * 10**9 for count in path_counts(obstacleGrid))


def draw(random: Random, size: int) -> Input:
    rows, columns = ints(random, 2, 1, min(size, 20))
    return [grid(random, rows, columns, [1] + [0] * random.choice([5, 20]))]


def cases(random: Random) -> Inputs:
    yield from ([[[0] * n] * m] for m, n in ((17, 18), (7, 100), (100, 7)))
    # Open along the top and down the right, with a room between them.
    yield [[[int(0 < r and c < 99 and (r > 15 or c < 86)) for c in range(100)] for r in range(100)]]
