"""The squares of board are numbered from 1 to n * n: rightwards along the bottom row, leftwards
along the row above, and so on. You start on square 1. A move goes 1 to 6 squares on, as you
choose. If the square that it lands on holds a number other than -1, you jump to the square of
that number, and no further. Return the fewest moves that end on the last square, or -1 if none
do.
"""

from reference.kit import Input, Inputs, Random, ints

NUMBER = 909
TITLE = "Snakes and Ladders"
PROTOTYPE = "int snakesAndLadders(int** board, int boardSize, int* boardColSize)"
EXAMPLES = """
Input: board = [[-1,-1,-1,-1],[-1,2,-1,-1],[-1,-1,-1,-1],[-1,-1,12,-1]]
Output: 2
Input: board = [[1,-1,-1],[1,1,1],[-1,1,1]]
Output: -1
"""
CONSTRAINTS = """
n == board.length == board[i].length
2 <= n <= 20
-1 <= board[i][j] <= n * n
board[i][j] != 0
The first and the last square hold -1.
"""


def turned(rows: list[list[int]]) -> list[list[int]]:
    """Every second row is reversed."""
    return [row[::-1] if index % 2 else row for index, row in enumerate(rows)]


def squares(board: list[list[int]]) -> list[int]:
    return [jump for row in turned(board[::-1]) for jump in row]


class Solution:
    def snakesAndLadders(self, board: list[list[int]]) -> int:
        ends = [square if jump < 0 else jump for square, jump in enumerate(squares(board), 1)]
        moves, pending = {1: 0}, [1]
        for square in pending:
            for end in ends[square:square + 6]:
                if end not in moves:
                    moves[end] = moves[square] + 1
                    pending.append(end)
        return moves.get(len(ends), -1)


def valid(board: list[list[int]]) -> bool:
    jumps = squares(board)
    return jumps[:1] == jumps[-1:] == [-1] and 0 not in jumps


def draw(random: Random, size: int) -> Input:
    n, share = min(size // 2 + 2, 20), random.choice([0.1, 0.4, 0.8])
    reach = random.choice([n * n, n * n // 2])  # the second makes mostly snakes
    jumps = [jump if random.random() < share else -1 for jump in ints(random, n * n, 1, reach)]
    jumps[0] = jumps[-1] = -1
    return [turned([jumps[start:start + n] for start in range(0, n * n, n)])[::-1]]


def cases(random: Random) -> Inputs:
    yield [[[-1] * 20] * 20]
