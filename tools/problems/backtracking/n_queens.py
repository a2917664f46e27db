"""Return every way to put n queens on an n x n board so that no two share a row, a column
or a diagonal. A board is n strings of 'Q' and '.'. Each item of the result is a board, so
each column size is n. Boards may come in any order. n is 1 to 9.
"""

import json
from itertools import combinations

from reference.kit import OutOfReach

NUMBER = 51
TITLE = "N-Queens"
PROTOTYPE = "char*** solveNQueens(int n, int* returnSize, int** returnColumnSizes)"
ORDER = "any-order"
LARGEST_N = 12

Board = list[str]


def placements(n: int) -> list[tuple[int, ...]]:
    """The column of each row's queen, for every solution."""
    if n > LARGEST_N:
        raise OutOfReach(f"n = {n} would take too long; it goes up to n = {LARGEST_N}")
    found = []

    def extend(queens: tuple[int, ...], columns: int, left: int, right: int) -> None:
        if len(queens) == n:
            found.append(queens)
        free = ~(columns | left | right) & (1 << n) - 1
        while free:
            bit = free & -free
            free ^= bit
            column = bit.bit_length() - 1
            extend((*queens, column), columns | bit, (left | bit) >> 1, (right | bit) << 1)

    if n > 0:
        extend((), 0, 0, 0)
    return found


class Solution:
    def solveNQueens(self, n: int) -> list[Board]:
        return [["." * c + "Q" + "." * (n - c - 1) for c in queens] for queens in placements(n)]


def example(n: int) -> str:
    boards = json.dumps(Solution().solveNQueens(n), separators=(",", ":"))
    return f"Input: n = {n}\nOutput: {boards}\n"


# These are all the inputs that there are.
EXAMPLES = "".join(map(example, (4, 1, 2, 3, 5, 6, 7, 8, 9)))


def drawn(name: str, board: Board, remarks: dict[int, str]) -> str:
    rows = [" ".join(ascii(row[:20])[1:-1]) for row in board[: LARGEST_N + 1]]
    width = max(map(len, rows), default=0)
    return "\n".join(
        f"{name if r == 0 else '':{len(name)}}   {row:{width}}   {remarks.get(r, '')}".rstrip()
        for r, row in enumerate(rows)
    )


def row_fault(n: int, row: str) -> tuple[str, str] | None:
    stray = next((character for character in row if character not in "Q."), None)
    if len(row) != n:
        return f"has length {len(row)}, not {n}", "write exactly n characters, then '\\0'."
    if stray:
        shown = "a byte that is not text" if stray == "\ufffd" else ascii(stray)
        return f"holds {shown}", "fill each row with '.', and write a capital 'Q' for the queen."
    if "Q" not in row:
        return "has no queen", "copy the board while all n queens are still on it."
    if row.count("Q") > 1:
        return f"has {row.count('Q')} queens", "put '.' back when you take a queen off the board."
    return None


def attack(board: Board) -> tuple[int, int, str, str] | None:
    queens = [row.index("Q") for row in board]
    for (top, a), (bottom, b) in combinations(enumerate(queens), 2):
        if a == b:
            return top, bottom, "a column", "the column"
        if abs(a - b) == bottom - top:
            side, constant = ("right", "row - column") if b > a else ("left", "row + column")
            line = f"the diagonal that runs down to the {side}, where {constant} is the same,"
            return top, bottom, "a diagonal", line
    return None


def board_fault(n: int, name: str, board: Board) -> dict[str, str] | None:
    if len(board) != n:
        return {
            "picture": drawn(name, board, {}) or f"{name}   (no rows)",
            "message": f"{name} has {len(board)} rows by its column size, and a board has {n}.",
            "fix": "give every board n rows, and set each column size to n.",
        }
    for r, row in enumerate(board):
        if fault := row_fault(n, row):
            picture = drawn(name, board, {r: f"< {fault[0]}"})
            return {"picture": picture, "message": f"{name}[{r}] {fault[0]}.", "fix": fault[1]}
    if found := attack(board):
        top, bottom, shared, line = found
        remarks = {top: "<", bottom: f"< these two queens share {shared}"}
        return {
            "picture": drawn(name, board, remarks),
            "message": f"In {name}, the queens of rows {top} and {bottom} attack each other.",
            "fix": f"check {line} against every earlier row before you place a queen.",
        }
    return None


def first_fault(n: int, answer: list[Board], expected: list[Board]) -> dict[str, str]:
    seen: dict[tuple[str, ...], int] = {}
    for i, board in enumerate(answer):
        if fault := board_fault(n, f"result[{i}]", board):
            return fault
        if (first := seen.setdefault(tuple(board), i)) != i:
            return {
                "picture": drawn(f"result[{i}]", board, {}),
                "message": f"result[{i}] is the same board as result[{first}].",
                "fix": "record each placement once, and copy the board when you record it.",
            }
    missing = next((board for board in expected if tuple(board) not in seen), None)
    if missing is None:
        return {"message": f"There is no board for n = {n}.", "fix": "return an empty result."}
    opening = "Every board returned is valid, but" if answer else "No board came back, and"
    return {
        "picture": drawn("missing", missing, {}),
        "message": f"{opening} this one is missing.",
        "fix": "check that each row tries all n columns, that every mark is undone after the "
        "recursive call, and that the test rejects no safe square.",
    }


def explain(n: int, answer: list[Board], expected: list[Board]) -> dict[str, str]:
    explanation = first_fault(n, answer, expected)
    if len(answer) != len(expected):
        boards = "1 board" if len(answer) == 1 else f"{len(answer)} boards"
        explanation["summary"] = f"returned {boards}, expected {len(expected)}"
    return explanation
