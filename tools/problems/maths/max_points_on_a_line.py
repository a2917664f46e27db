"""Each row of points is the x and y of a point. Return the largest number of them that one
straight line passes through.
"""

from collections import Counter

from reference.kit import Input, Inputs, Random, distinct, ints

NUMBER = 149
TITLE = "Max Points on a Line"
PROTOTYPE = "int maxPoints(int** points, int pointsSize, int* pointsColSize)"
SAME_NAME = [1937, 2503, 3767]
EXAMPLES = """
Input: points = [[0,1],[4,4],[2,0],[6,-2],[-2,2]]
Output: 4
Input: points = [[5,-3]]
Output: 1
"""
CONSTRAINTS = """
1 <= points.length <= 300
points[i].length == 2
-10^4 <= points[i][j] <= 10^4
All the points are unique.
"""


class Solution:
    def maxPoints(self, points: list[list[int]]) -> int:
        best = 1
        for index, (x, y) in enumerate(points):
            # Within the bounds, two different slopes never round to the same double.
            slopes = Counter((b - y) / (a - x) if a != x else None for a, b in points[:index])
            best = max(best, 1 + max(slopes.values(), default=0))
        return best


def draw(random: Random, size: int) -> Input:
    """Points of a small lattice, which is stretched and sheared."""
    count = min(size, 300)
    side = int(count**0.5) + 2
    wide, tall, shear = ints(random, 3, 1, random.choice([1, 7, 5000 // side]))
    cells = [divmod(cell, side) for cell in distinct(random, count, 0, side * side - 1)]
    return [[[(x - 2) * wide, y * tall - x * shear] for x, y in cells]]


def cases(random: Random) -> Inputs:
    yield [[[-10_000, -10_000], [9999, 10_000], [9998, 9999]]]  # one slope, in a float
    yield [[[0, 0], [10_000, 1], [9999, 1]]]
    yield [[[7, y] for y in range(300)]]
