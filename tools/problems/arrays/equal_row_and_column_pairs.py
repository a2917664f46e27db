"""Count the pairs of a row and a column of grid that hold the same values in the same order."""

from collections import Counter

from reference.kit import Input, Random, ints

NUMBER = 2352
TITLE = "Equal Row and Column Pairs"
PROTOTYPE = "int equalPairs(int** grid, int gridSize, int* gridColSize)"
EXAMPLES = """
Input: grid = [[5,8,5],[8,4,8],[5,8,5]]
Output: 5
Input: grid = [[6,2],[9,6]]
Output: 0
"""
CONSTRAINTS = """
n == grid.length == grid[i].length
1 <= n <= 200
1 <= grid[i][j] <= 10^5
"""


class Solution:
    def equalPairs(self, grid: list[list[int]]) -> int:
        rows = Counter(tuple(row) for row in grid)
        return sum(rows[column] for column in zip(*grid))


def draw(random: Random, size: int) -> Input:
    """Symmetric and with repeated rows, but for one cell."""
    values = random.choice([[1, 2], [1, 11, 111], ints(random, 9, 1, 10**5)])
    table = [random.choices(values, k=4) for _ in range(4)]
    kinds = ints(random, min(size, 200), 0, 3)
    rows = [[table[min(a, b)][max(a, b)] for b in kinds] for a in kinds]
    random.choice(rows)[random.randrange(len(rows))] = random.choice(values)
    return [rows]
