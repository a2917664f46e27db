"""intervals holds ranges [start, end] in no particular order. Join ranges that share a
point, even just an end, until no two do. Return the ranges that remain, in any order.
"""

from reference.kit import Input, Inputs, Random, distinct, ints

NUMBER = 56
TITLE = "Merge Intervals"
PROTOTYPE = (
    "int** merge(int** intervals, int intervalsSize, int* intervalsColSize, int* returnSize, "
    "int** returnColumnSizes)"
)
ORDER = "any-order"
SAME_NAME = [88]
EXAMPLES = """
Input: intervals = [[9,12],[2,5],[5,7],[10,11]]
Output: [[2,7],[9,12]]
Input: intervals = [[0,3],[4,4]]
Output: [[0,3],[4,4]]
"""
CONSTRAINTS = """
1 <= intervals.length <= 10^4
intervals[i].length == 2
0 <= intervals[i][0] <= intervals[i][1] <= 10^4
"""


class Solution:
    def merge(self, intervals: list[list[int]]) -> list[list[int]]:
        merged: list[list[int]] = []
        for start, end in sorted(intervals):
            if merged and start <= merged[-1][1]:
                merged[-1][1] = max(merged[-1][1], end)
            else:
                merged.append([start, end])
        return merged


def draw(random: Random, size: int) -> Input:
    """Short ranges, as long ones would nearly always join into one."""
    starts = ints(random, random.randint(size, 2 * size), 0, 3 * size)
    return [[[start, start + random.choice([0, 1, 2, 3, 8])] for start in starts]]


def cases(random: Random) -> Inputs:
    yield [[[point, point] for point in distinct(random, 10_000, 0, 10_000)]]
