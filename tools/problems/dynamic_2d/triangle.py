"""Walk from the top of the triangle to its last row. From index j of a row, a step leads to
index j or j + 1 of the next. Return the smallest possible sum of the values on the way.
"""

from math import isqrt

from reference.kit import Input, Inputs, Random, ints

NUMBER = 120
TITLE = "Triangle"
PROTOTYPE = "int minimumTotal(int** triangle, int triangleSize, int* triangleColSize)"
EXAMPLES = """
Input: triangle = [[5],[1,2],[9,8,-3]]
Output: 4
Input: triangle = [[-6]]
Output: -6
"""
CONSTRAINTS = """
1 <= triangle.length <= 200
1 <= triangle[i].length <= 200
The first row has one value, and each other row has one more than the row above.
-10^4 <= triangle[i][j] <= 10^4
"""


class Solution:
    def minimumTotal(self, triangle: list[list[int]]) -> int:
        best = triangle[-1]
        for row in reversed(triangle[:-1]):
            best = [value + min(a, b) for value, a, b in zip(row, best, best[1:])]
        return best[0]


def valid(triangle: list[list[int]]) -> bool:
    return all(len(row) == length for length, row in enumerate(triangle, 1))


def draw(random: Random, size: int) -> Input:
    low, high = random.choice([(-3, 3), (0, 9), (-9, -1), (-10_000, 10_000), (9990, 10_000)])
    rows = size if size <= 12 else min(isqrt(12 * size), 200)
    return [[ints(random, length, low, high) for length in range(1, rows + 1)]]


def cases(random: Random) -> Inputs:
    for low in (-10_000, 10_000):
        yield [[ints(random, length, low, 10_000) for length in range(1, 201)]]
