"""In maze, '.' is an open cell and '+' a wall. You start at entrance, a row and a column, and
step up, down, left or right onto open cells. Return the fewest steps to an open cell on the
edge of the maze other than the entrance, or -1 if you can reach none.
"""

from reference.kit import Input, Inputs, Random, around, grid, ints, winding

NUMBER = 1926
TITLE = "Nearest Exit from Entrance in Maze"
PROTOTYPE = (
    "int nearestExit(char** maze, int mazeSize, int* mazeColSize, int* entrance, int entranceSize)"
)
EXAMPLES = """
Input: maze = [["+",".","+","+"],["+",".",".","."],["+","+","+","+"]], entrance = [0,1]
Output: 3
Input: maze = [[".","+"],["+","."]], entrance = [1,1]
Output: -1
"""
CONSTRAINTS = """
m == maze.length
n == maze[i].length
1 <= m, n <= 100
maze[i][j] is '.' or '+'.
entrance.length == 2
0 <= entrance[i] < 100
entrance is an open cell of the maze.
"""


class Solution:
    def nearestExit(self, maze: list[list[str]], entrance: list[int]) -> int:
        reached = [(entrance[0], entrance[1], 0)]
        maze[entrance[0]][entrance[1]] = "+"
        for row, column, steps in reached:
            for r, c in around((row, column)):
                if not (0 <= r < len(maze) and 0 <= c < len(maze[0])):
                    if steps:
                        return steps
                elif maze[r][c] == ".":
                    maze[r][c] = "+"
                    reached.append((r, c, steps + 1))
        return -1


def valid(maze: list[list[str]], entrance: list[int]) -> bool:
    row, column = entrance if len(entrance) == 2 else (-1, -1)
    return 0 <= row < len(maze) and 0 <= column < len(maze[row]) and maze[row][column] == "."


def walled(inside: list[list[str]]) -> list[list[str]]:
    width = len(inside[0]) + 2
    return [["+"] * width, *(["+", *row, "+"] for row in inside), ["+"] * width]


def draw(random: Random, size: int) -> Input:
    """Few exits, so that the way is long."""
    rows, columns = ints(random, 2, 1, min(size, 98))
    maze = walled(grid(random, rows, columns, "...+"))
    for _ in range(4):
        row, column = random.randint(0, rows + 1), random.randint(0, columns + 1)
        maze[row][column] = "."
    return [maze, [row, column]]


def cases(random: Random) -> Inputs:
    yield [walled([["."] * 98] * 98), [50, 50]]  # a cell must not be queued twice
    yield [walled(winding(98, ".", "+"))[:-1], [1, 1]]
