"""Keep a collection of points [x, y]. add puts one in, and a point that is added again
counts as another. count returns the number of ways to pick three points of the collection
that, with the given point, are the corners of a square. The square's sides must be parallel
to the axes and longer than 0. count does not add its point.
"""

from collections import Counter, defaultdict

from reference.kit import Input, Inputs, Random, calls

NUMBER = 2013
TITLE = "Detect Squares"
PROTOTYPE = """
DetectSquares* detectSquaresCreate()
void detectSquaresAdd(DetectSquares* obj, int* point, int pointSize)
int detectSquaresCount(DetectSquares* obj, int* point, int pointSize)
void detectSquaresFree(DetectSquares* obj)
"""
EXAMPLES = """
Input: ["DetectSquares","add","add","count","add","count"], [[],[[1,4]],[[4,1]],[[1,1]],\
[[4,4]],[[1,1]]]
Output: [null,null,null,0,null,1]
Input: ["DetectSquares","add","add","add","add","count"], [[],[[0,0]],[[0,0]],[[0,2]],\
[[2,0]],[[2,2]]]
Output: [null,null,null,null,null,2]
"""
CONSTRAINTS = """
point.length == 2
0 <= point[i] <= 1000
At most 3000 calls will be made.
"""


class DetectSquares:
    def __init__(self) -> None:
        self.columns: defaultdict[int, Counter[int]] = defaultdict(Counter)

    def add(self, point: list[int]) -> None:
        x, y = point
        self.columns[x][y] += 1

    def count(self, point: list[int]) -> int:
        x, y = point
        squares = 0
        for other_y, copies in self.columns[x].items():
            for other_x in (x - (other_y - y), x + (other_y - y)):
                if other_x != x and other_x in self.columns:
                    column = self.columns[other_x]
                    squares += copies * column.get(y, 0) * column.get(other_y, 0)
        return squares


def draw(random: Random, size: int) -> Input:
    """Points on a small lattice make many squares, and rectangles that must not count."""
    places = random.choice([[3, 5], [0, 1, 2], [0, 1000], [0, 500, 1000], [997, 998, 1000]])
    names = random.choices(["add", "add", "count"], k=min(size, 1000)) + ["count"]
    return calls([("DetectSquares",), *((name, random.choices(places, k=2)) for name in names)])


def cases(random: Random) -> Inputs:
    corners = [("add", point) for point in ([0, 1000], [1000, 0], [1000, 1000])]
    yield calls([("DetectSquares",), *corners * 999, ("count", [0, 0])])  # the largest answer
    yield calls([("DetectSquares",), *corners * 1000])
