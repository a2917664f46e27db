"""Cells of board that hold 'O' and share a side are in the same region. Change to 'X', in
place, every region that has no cell on the edge of the board.
"""

from reference.kit import Input, Inputs, Random, regions, small_grid, winding

NUMBER = 130
TITLE = "Surrounded Regions"
PROTOTYPE = "void solve(char** board, int boardSize, int* boardColSize)"
EXAMPLES = """
Input: board = [["X","X","X","X","X"],["X","O","X","O","O"],["O","X","X","X","X"]]
Output: [["X","X","X","X","X"],["X","X","X","O","O"],["O","X","X","X","X"]]
Input: board = [["O","X"]]
Output: [["O","X"]]
"""
CONSTRAINTS = """
m == board.length
n == board[i].length
1 <= m, n <= 200
board[i][j] is 'X' or 'O'.
"""


class Solution:
    def solve(self, board: list[list[str]]) -> None:
        bottom, right = len(board) - 1, len(board[0]) - 1
        for region in regions(board, "O"):
            if all(0 < row < bottom and 0 < column < right for row, column in region):
                for row, column in region:
                    board[row][column] = "X"


def walled(inside: list[list[str]]) -> list[list[str]]:
    width = len(inside[0]) + 2
    return [["X"] * width, *(["X", *row, "X"] for row in inside), ["X"] * width]


def draw(random: Random, size: int) -> Input:
    """A wall with one gap, on any side."""
    board = walled(small_grid(random, "XOO"))
    if random.random() < 0.5:
        random.choice(board)[random.choice([0, -1])] = "O"
    else:
        board[random.choice([0, -1])][random.randrange(len(board[0]))] = "O"
    return [board]


def cases(random: Random) -> Inputs:
    yield [walled(winding(60, "O", "X"))]
    yield [walled(winding(198, "O", "X"))[:-2]]  # open only at the far end
