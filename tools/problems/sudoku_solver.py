"""Fill each '.' of the 9 x 9 board, in place, so that every row, column and 3 x 3 box holds
'1' to '9' once. There is exactly one solution. The rows are not strings: no '\\0' ends them.
"""

from __future__ import annotations

from itertools import islice
from random import Random
from typing import Any, Iterator

from reference.loader import OutOfReach

NUMBER = 37
TITLE = "Sudoku Solver"
PROTOTYPE = "void solveSudoku(char** board, int boardSize, int* boardColSize)"
ORDER = "exact"

DIGITS = "123456789"
PEERS = [
    [
        other
        for other in range(81)
        if other // 9 == cell // 9
        or other % 9 == cell % 9
        or (other // 27, other % 9 // 3) == (cell // 27, cell % 9 // 3)
    ]
    for cell in range(81)
]


def solutions(cells: list[str]) -> Iterator[list[str]]:
    options = {
        cell: set(DIGITS) - {cells[peer] for peer in PEERS[cell]}
        for cell in range(81)
        if cells[cell] == "."
    }
    if not options:
        yield cells
        return
    tightest = min(options, key=lambda cell: len(options[cell]))
    for digit in sorted(options[tightest]):
        attempt = cells.copy()
        attempt[tightest] = digit
        yield from solutions(attempt)


def as_rows(cells: list[str]) -> list[list[str]]:
    return [[cells[9 * row + column] for column in range(9)] for row in range(9)]


class Solution:
    def solveSudoku(self, board: list[list[str]]) -> None:
        if [len(row) for row in board] != [9] * 9:
            raise OutOfReach("the board is not 9 x 9")
        found = list(islice(solutions([cell for row in board for cell in row]), 2))
        if len(found) != 1:
            raise OutOfReach("the board does not have exactly one solution")
        board[:] = as_rows(found[0])


def puzzle(random: Random, blanks: int) -> list[list[str]]:
    cells = next(solutions(random.sample(DIGITS, 9) + ["."] * 72))
    for cell in random.sample(range(81), 81):
        if cells.count(".") == blanks:
            break
        digit, cells[cell] = cells[cell], "."
        if len(list(islice(solutions(cells), 2))) > 1:
            cells[cell] = digit
    return as_rows(cells)


def cases(random: Random) -> Iterator[list[Any]]:
    return ([puzzle(random, blanks)] for blanks in (40, 1, 0, 50, 54, 55, 56))
