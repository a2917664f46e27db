"""Fill each '.' of the 9 x 9 board, in place, so that every row, column and 3 x 3 box holds
'1' to '9' once. The rows are not strings: no '\\0' ends them.
"""

from itertools import islice

from reference.kit import Inputs, Iterator, OutOfReach, Random

NUMBER = 37
TITLE = "Sudoku Solver"
PROTOTYPE = "void solveSudoku(char** board, int boardSize, int* boardColSize)"
EXAMPLES = """
Input: board = [["5","6","7","8","9","1","2","4","3"],["1","2","3","4","5",".","7","8","9"],\
["4","8",".","2","3","7","1","5","6"],["2","3","1","7",".","8","6","9","5"],\
["8","5","6","9","1","3","4","2","7"],["7","9",".",".","2","5","3","1","8"],\
["3","4","5","1","6","9",".","7","2"],["6","1","8","5","7","2","9","3","4"],\
["9","7","2","3","8","4","5","6","1"]]
Output: [["5","6","7","8","9","1","2","4","3"],["1","2","3","4","5","6","7","8","9"],\
["4","8","9","2","3","7","1","5","6"],["2","3","1","7","4","8","6","9","5"],\
["8","5","6","9","1","3","4","2","7"],["7","9","4","6","2","5","3","1","8"],\
["3","4","5","1","6","9","8","7","2"],["6","1","8","5","7","2","9","3","4"],\
["9","7","2","3","8","4","5","6","1"]]
Input: board = [["4","6",".",".",".","1",".",".","5"],["1","2",".","5","7","9",".",".","8"],\
["5","7","8",".","4","6",".","2","."],["2","5",".","6","3","7","9",".","4"],\
["7","3","4",".","9","2",".","1","6"],["9",".","6","1",".","4",".",".","3"],\
[".",".","2",".",".","5",".","4","."],[".",".","5","7","1",".","3","9","."],\
[".","9",".",".",".",".",".","5","."]]
Output: [["4","6","9","2","8","1","7","3","5"],["1","2","3","5","7","9","4","6","8"],\
["5","7","8","3","4","6","1","2","9"],["2","5","1","6","3","7","9","8","4"],\
["7","3","4","8","9","2","5","1","6"],["9","8","6","1","5","4","2","7","3"],\
["3","1","2","9","6","5","8","4","7"],["6","4","5","7","1","8","3","9","2"],\
["8","9","7","4","2","3","6","5","1"]]
"""
CONSTRAINTS = """
board.length == 9
board[i].length == 9
board[i][j] is '1', '2', '3', '4', '5', '6', '7', '8', '9' or '.'.
The board has exactly one solution.
"""

DIGITS = "123456789"
# Each cell's row, column and box, numbered from 0 to 26.
UNITS = [(r, 9 + c, 18 + r // 3 * 3 + c // 3) for r in range(9) for c in range(9)]


def completions(cells: list[str], free: list[int], blanks: list[int]) -> Iterator[list[str]]:
    """Bit d of free[unit] is set while that unit lacks the digit d."""
    if not blanks:
        yield cells.copy()
        return
    tightest, options = 0, -1
    for cell in blanks:
        row, column, box = UNITS[cell]
        allowed = free[row] & free[column] & free[box]
        if options < 0 or allowed.bit_count() < options.bit_count():
            tightest, options = cell, allowed
            if options.bit_count() <= 1:
                break
    for digit in range(1, 10):
        if options >> digit & 1:
            cells[tightest] = str(digit)
            still_free = free.copy()
            for unit in UNITS[tightest]:
                still_free[unit] ^= 1 << digit
            yield from completions(cells, still_free, [c for c in blanks if c != tightest])


def solutions(cells: list[str]) -> list[list[str]]:
    """At most two, which is enough to tell whether there is exactly one."""
    free = [0b1111111110] * 27
    for units, digit in zip(UNITS, cells):
        for unit in units if digit != "." else ():
            if not free[unit] >> int(digit) & 1:
                return []
            free[unit] ^= 1 << int(digit)
    blanks = [cell for cell in range(81) if cells[cell] == "."]
    return list(islice(completions(cells.copy(), free, blanks), 2))


def as_rows(cells: list[str]) -> list[list[str]]:
    return [[cells[9 * row + column] for column in range(9)] for row in range(9)]


class Solution:
    def solveSudoku(self, board: list[list[str]]) -> None:
        if [len(row) for row in board] != [9] * 9:
            raise OutOfReach("the board is not 9 x 9")
        found = solutions(sum(board, []))
        if len(found) != 1:
            raise OutOfReach("the board does not have exactly one solution")
        board[:] = as_rows(found[0])


def valid(board: list[list[str]]) -> bool:
    return len(solutions(sum(board, []))) == 1


def puzzle(random: Random, blanks: int) -> list[list[str]]:
    cells = solutions(random.sample(DIGITS, 9) + ["."] * 72)[0]
    for cell in random.sample(range(81), 81):
        if cells.count(".") == blanks:
            break
        digit, cells[cell] = cells[cell], "."
        if len(solutions(cells)) > 1:
            cells[cell] = digit
    return as_rows(cells)


def cases(random: Random) -> Inputs:
    return ([puzzle(random, blanks)] for blanks in (40, 1, 0, 50, 54, 55, 56))
