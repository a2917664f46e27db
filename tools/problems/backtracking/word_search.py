"""Say whether word can be spelled along a path in board. The path starts at any cell, steps
up, down, left or right, and uses no cell twice. The rows are not strings: no '\\0' ends
them.
"""

from collections import Counter
from itertools import product
from string import ascii_letters
from typing import Sequence

from reference.kit import Cell, Input, Inputs, Random, around, grid, text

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


class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        letters = {(r, c): letter for r, row in enumerate(board) for c, letter in enumerate(row)}
        counts = Counter(letters.values())
        if Counter(word) - counts:
            return False
        if counts[word[0]] > counts[word[-1]]:  # the rarer end has fewer paths to try
            word = word[::-1]

        def extends(path: list[Cell], options: Sequence[Cell]) -> bool:
            return len(path) == len(word) or any(
                extends(path + [cell], around(cell))
                for cell in options
                if letters.get(cell) == word[len(path)] and cell not in path
            )

        return extends([], list(letters))


def draw(random: Random, size: int) -> Input:
    """The word is along a random path, but for its last letter perhaps."""
    letters = random.choice(["abA", "azAZ", ascii_letters])
    board = grid(random, min(size, 6), random.randint(1, min(size + 1, 6)), letters)
    options = unused = list(product(range(len(board)), range(len(board[0]))))
    word, length = "", random.randint(1, min(3 * size, 14))
    while options and len(word) < length:
        row, column = random.choice(options)
        word += board[row][column]
        unused.remove((row, column))
        options = [(r, c) for r, c in around((row, column)) if (r, c) in unused]
    return [board, word + text(random, random.randint(0, 1), word)]


def cases(random: Random) -> Inputs:
    # Nearly every path spells nearly all of the word.
    yield [[list(row) for row in ["zzzzzZ", *["zzzzzz"] * 4, "Zzzzzz"]], "z" * 13 + "ZZ"]
