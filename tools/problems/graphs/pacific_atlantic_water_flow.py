"""heights is the map of an island. The Pacific lies along its top and left edges and the
Atlantic along its bottom and right edges. Water runs from a cell to any of the four beside
it that is no higher, and from a cell on an edge into the ocean there. Return each [row,
column] from which water can reach both oceans, in any order.
"""

from reference.kit import Cell, Inputs, Random, around, grid, winding

NUMBER = 417
TITLE = "Pacific Atlantic Water Flow"
PROTOTYPE = (
    "int** pacificAtlantic(int** heights, int heightsSize, int* heightsColSize, int* returnSize, "
    "int** returnColumnSizes)"
)
ORDER = "any-order"
EXAMPLES = """
Input: heights = [[1,2,7],[3,9,4],[8,5,0]]
Output: [[0,2],[1,1],[2,0]]
Input: heights = [[6,2]]
Output: [[0,0],[0,1]]
"""
CONSTRAINTS = """
m == heights.length
n == heights[i].length
1 <= m, n <= 200
0 <= heights[i][j] <= 10^5
"""


class Solution:
    def pacificAtlantic(self, heights: list[list[int]]) -> list[list[int]]:
        height = {(r, c): value for r, row in enumerate(heights) for c, value in enumerate(row)}

        def uphill_from(row: int, column: int) -> set[Cell]:
            pending = [cell for cell in height if cell[0] == row or cell[1] == column]
            reached = set(pending)
            for cell in pending:
                for other in around(cell):
                    if other not in reached and height.get(other, -1) >= height[cell]:
                        reached.add(other)
                        pending.append(other)
            return reached

        both = uphill_from(0, 0) & uphill_from(len(heights) - 1, len(heights[0]) - 1)
        return [list(cell) for cell in sorted(both)]


def valid(heights: list[list[int]]) -> bool:
    # LeetCode accepts a search from each cell, which a huge plain or slope would fail.
    if len(heights) * len(heights[0]) <= 2500:
        return True
    return any(sorted(row) not in (row, row[::-1]) for row in heights)


def cases(random: Random) -> Inputs:
    yield from ([winding(49, 0, 100_000)], [winding(49, 5, 3)], [grid(random, 50, 50, [7])])
