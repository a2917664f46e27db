"""Say whether word can be spelled along a path in board. The path starts at any cell, steps
up, down, left or right, and uses no cell twice. The rows are not strings: no '\\0' ends
them.
"""

from collections import Counter
from itertools import product
from string import ascii_letters

from reference.kit import Inputs, Random, grid

NUMBER = 79
TITLE = "Word Search"
PROTOTYPE = "bool exist(char** board, int boardSize, int* boardColSize, char* word)"
EXAMPLES = """
Input: board = [["t","o","p"],["s","n","e"]], word = "stone"
Output: true
Input: board = [["n","o"],["x","o"]], word = "noon"
Output: false
"""
CONSTRAINTS = """
m == board.length
n == board[i].length
1 <= m, n <= 6
1 <= word.length <= 15
board and word consist of lowercase and uppercase English letters.
"""

Cell = tuple[int, int]


def beside(row: int, column: int) -> list[Cell]:
    return [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]


class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        letters = {(r, c): letter for r, row in enumerate(board) for c, letter in enumerate(row)}
        counts = Counter(letters.values())
        if Counter(word) - counts:
            return False
        if counts[word[0]] > counts[word[-1]]:  # the rarer end has fewer paths to try
            word = word[::-1]

        def extends(path: list[Cell], options: list[Cell]) -> bool:
            return len(path) == len(word) or any(
                extends(path + [cell], beside(*cell))
                for cell in options
                if letters.get(cell) == word[len(path)] and cell not in path
            )

        return extends([], list(letters))


def walked(random: Random, board: list[list[str]], length: int) -> str:
    """The letters along a random path, which ends early if it is trapped."""
    options = unused = list(product(range(len(board)), range(len(board[0]))))
    word = ""
    while options and len(word) < length:
        row, column = random.choice(options)
        word += board[row][column]
        unused.remove((row, column))
        options = [cell for cell in beside(row, column) if cell in unused]
    return word


def cases(random: Random) -> Inputs:
    for _ in range(100):
        board = grid(random, random.randint(1, 4), random.randint(1, 4), "abA")
        word = walked(random, board, random.randint(1, 9))
        yield from ([board, word], [board, word + random.choice("abA")])
    for alphabet in ("azAZ", ascii_letters):
        board = grid(random, 6, 6, alphabet)
        yield [board, walked(random, board, 15)]
    # Nearly every path spells nearly all of the word.
    yield [[list(row) for row in ["zzzzzZ", *["zzzzzz"] * 4, "Zzzzzz"]], "z" * 13 + "ZZ"]
