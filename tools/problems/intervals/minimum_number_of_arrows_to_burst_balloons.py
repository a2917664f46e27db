"""Each balloon spans a range [start, end] of a line, with both ends. An arrow shot at a point
of the line bursts all the balloons that span that point. Return the fewest arrows that burst
them all.
"""

from reference.kit import Input, Inputs, Random, ints, shuffled

NUMBER = 452
TITLE = "Minimum Number of Arrows to Burst Balloons"
PROTOTYPE = "int findMinArrowShots(int** points, int pointsSize, int* pointsColSize)"
EXAMPLES = """
Input: points = [[5,9],[-3,2],[2,4],[8,20]]
Output: 2
Input: points = [[0,10],[1,2],[3,4]]
Output: 2
"""
CONSTRAINTS = """
1 <= points.length <= 10^5
points[i].length == 2
-2^31 <= points[i][0] < points[i][1] <= 2^31 - 1
"""


class Solution:
    def findMinArrowShots(self, points: list[list[int]]) -> int:
        arrows: list[int] = []
        for start, end in sorted(points, key=lambda balloon: balloon[1]):
            if not arrows or start > arrows[-1]:
                arrows.append(end)
        return len(arrows)


def draw(random: Random, size: int) -> Input:
    """Short ranges, as one arrow would burst most long ones."""
    starts = ints(random, min(size, 100_000), -size, size)
    return [[[start, start + random.choice([1, 1, 2, 3, 8])] for start in starts]]


def cases(random: Random) -> Inputs:
    yield [[[2**31 - 2, 2**31 - 1], [-(2**31), 1 - 2**31]]]  # too far apart to subtract
    yield [[[2 * place, 2 * place + 1] for place in shuffled(random, range(50_000))]]
