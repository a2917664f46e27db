"""Return those of the words that can be spelled on the board, each once and in any order. A
word is spelled by starting at any cell and stepping up, down, left or right for each
further letter, without using a cell twice in that word.
"""

from itertools import product
from string import ascii_lowercase

from reference.kit import Any, Cell, Input, Inputs, Random, around, grid, ints, text

NUMBER = 212
TITLE = "Word Search II"
PROTOTYPE = (
    "char** findWords(char** board, int boardSize, int* boardColSize, char** words, "
    "int wordsSize, int* returnSize)"
)
ORDER = "any-order"
SAME_NAME = [500]
EXAMPLES = """
Input: board = [["s","u","n"],["t","a","p"]], words = ["sun","tap","pan","nuts"]
Output: ["sun","tap"]
Input: board = [["n","o"]], words = ["non"]
Output: []
"""
CONSTRAINTS = """
m == board.length
n == board[i].length
1 <= m, n <= 12
board[i][j] is a lowercase English letter.
1 <= words.length <= 3 * 10^4
1 <= words[i].length <= 10
words[i] consists of lowercase English letters.
All values of words are unique.
"""


class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        free = {(r, c): letter for r, row in enumerate(board) for c, letter in enumerate(row)}
        beside = {cell: [other for other in around(cell) if other in free] for cell in free}
        pairs = {(free[cell], free[other]) for cell in free for other in beside[cell]}
        trie: dict[str, Any] = {}
        for word in words:
            if pairs.issuperset(zip(word, word[1:])):  # most words fail this quick test
                node = trie
                for letter in word:
                    node = node.setdefault(letter, {})
                node["word"] = word
        found = []

        def extend(node: dict[str, Any], cells: list[Cell]) -> None:
            if "word" in node:
                found.append(node.pop("word"))
            for cell in cells:
                if (letter := free[cell]) in node:
                    free[cell] = ""
                    extend(node[letter], beside[cell])
                    free[cell] = letter
                    if not node[letter]:  # nothing is left to find down there
                        del node[letter]

        extend(trie, list(free))
        return found


def valid(board: list[list[str]], words: list[str]) -> bool:
    """LeetCode accepts a trie with 26 pointers in each node, so it must stay affordable."""
    return len({word[:7] for word in words}) <= 3000


def wander(random: Random, board: list[list[str]], length: int) -> str:
    """The letters of a walk, which may come back to a cell and so spell no legal word."""
    rows, columns = range(len(board)), range(len(board[0]))
    walk = [(random.choice(rows), random.choice(columns))]
    for _ in range(length - 1):
        steps = [(r, c) for r, c in around(walk[-1]) if r in rows and c in columns]
        walk.append(random.choice([cell for cell in steps if cell not in walk] or steps or walk))
    return "".join(board[r][c] for r, c in walk)


def draw(random: Random, size: int) -> Input:
    letters = random.choice(["az", "abcz"]) if size < 12 else ascii_lowercase
    board = grid(random, min(size, 12), random.randint(1, min(size, 12)), letters)
    words = [wander(random, board, length) for length in ints(random, min(size, 300), 1, 10)]
    return [board, list(dict.fromkeys([*words, words[0][:2], text(random, 3, letters)]))]


def cases(random: Random) -> Inputs:
    yield [grid(random, 12, 12, "a"), ["a" * size for size in range(1, 11)]]
    # A search for each word in turn walks the same long prefix thousands of times.
    board = [list("bcdefghijklm"), *grid(random, 11, 12, "a")]
    yield [board, ["a" * 7 + "".join(end) for end in product(ascii_lowercase, repeat=3)]]
