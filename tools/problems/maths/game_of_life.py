"""In board, 1 is a living cell and 0 a dead one. A cell has up to eight neighbours, with the
diagonal ones. Advance the board one step, in place and all cells at once: a cell is then alive
if three neighbours were, or if it and two neighbours were.
"""

NUMBER = 289
TITLE = "Game of Life"
PROTOTYPE = "void gameOfLife(int** board, int boardSize, int* boardColSize)"
EXAMPLES = """
Input: board = [[0,0,0],[1,1,1],[0,0,0]]
Output: [[0,1,0],[0,1,0],[0,1,0]]
Input: board = [[1,1,1,0],[1,1,0,1]]
Output: [[1,0,1,0],[1,0,0,0]]
"""
CONSTRAINTS = """
m == board.length
n == board[i].length
1 <= m, n <= 25
board[i][j] is 0 or 1.
"""


def sums_with_neighbours(line: list[int]) -> list[int]:
    return [a + b + c for a, b, c in zip([0, *line], line, [*line[1:], 0])]


class Solution:
    def gameOfLife(self, board: list[list[int]]) -> None:
        across = [sums_with_neighbours(row) for row in board]
        squares = zip(*(sums_with_neighbours(list(column)) for column in zip(*across)))
        for row, counts in zip(board, squares):  # a count takes in the cell itself
            row[:] = [int(count in (3, 3 + cell)) for cell, count in zip(row, counts)]
