"""A 9 by 9 board holds the digits '1' to '9', with '.' in each empty cell. Say whether it
keeps the rules so far: no digit is twice in a row, in a column, or in one of the nine 3 by
3 boxes. It does not matter whether the board could be completed.
"""

from itertools import product

from reference.kit import Input, Inputs, Random, shuffled

NUMBER = 36
TITLE = "Valid Sudoku"
PROTOTYPE = "bool isValidSudoku(char** board, int boardSize, int* boardColSize)"
EXAMPLES = """
Input: board = [["4",".",".",".",".",".",".",".","7"],\
[".",".",".",".","4",".",".",".","."],[".",".","2",".",".",".",".",".","."],\
[".",".",".",".",".",".",".",".","."],[".","4",".",".","9",".",".",".","."],\
[".",".",".",".",".",".",".",".","."],[".",".",".",".",".",".","1",".","."],\
[".",".",".",".",".",".",".",".","."],["7",".",".",".",".",".",".",".","3"]]
Output: true
Input: board = [["4",".",".",".",".",".",".",".","7"],\
[".",".",".",".",".",".",".",".","."],[".",".","4",".",".",".",".",".","."],\
[".",".",".",".",".",".",".",".","."],[".",".",".",".","9",".",".",".","."],\
[".",".",".",".",".",".",".",".","."],[".",".",".",".",".",".","1",".","."],\
[".",".",".",".",".",".",".",".","."],["7",".",".",".",".",".",".",".","3"]]
Output: false
"""
CONSTRAINTS = """
board.length == 9
board[i].length == 9
board[i][j] is a digit 1-9 or '.'.
"""
CELLS = list(product(range(9), repeat=2))


class Solution:
    def isValidSudoku(self, board: list[list[str]]) -> bool:
        claims = [
            (unit, board[row][column])
            for row, column in CELLS
            if board[row][column] != "."
            for unit in (("row", row), ("column", column), ("box", row // 3, column // 3))
        ]
        return len(set(claims)) == len(claims)


def draw(random: Random, size: int) -> Input:
    """Part of a solved board, where one digit may then be copied to another cell."""
    order, kept = shuffled(random, "123456789"), random.sample(CELLS, min(size * size, 81))
    filled: dict[tuple[int, ...], str] = {(r, c): order[(3 * r + r // 3 + c) % 9] for r, c in kept}
    filled[random.choice(CELLS)] = filled[kept[0]]
    return [board_with(filled)]


def board_with(filled: dict[tuple[int, ...], str]) -> list[list[str]]:
    return [[filled.get((row, column), ".") for column in range(9)] for row in range(9)]


def cases(random: Random) -> Inputs:
    # The top right cell can take no digit, but no rule is broken yet.
    yield [board_with({(0, column): str(column + 1) for column in range(8)} | {(5, 8): "9"})]
    yield [board_with({(r, c): str((3 * r + r // 3 + c) % 9 + 1) for r, c in CELLS})]
