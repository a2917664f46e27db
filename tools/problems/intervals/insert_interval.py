"""intervals holds ranges [start, end] in rising order, no two of which share a point. Add
newInterval, joining it with every range that shares a point with it, even just an end.
Return all the ranges in rising order.
"""

from reference.kit import Input, Inputs, Random, ints

NUMBER = 57
TITLE = "Insert Interval"
PROTOTYPE = (
    "int** insert(int** intervals, int intervalsSize, int* intervalsColSize, int* newInterval, "
    "int newIntervalSize, int* returnSize, int** returnColumnSizes)"
)
EXAMPLES = """
Input: intervals = [[0,2],[5,7],[9,11],[14,15]], newInterval = [6,9]
Output: [[0,2],[5,11],[14,15]]
Input: intervals = [[4,6]], newInterval = [1,3]
Output: [[1,3],[4,6]]
"""
CONSTRAINTS = """
0 <= intervals.length <= 10^4
intervals[i].length == 2
0 <= intervals[i][0] <= intervals[i][1] <= 10^5
Each interval ends before the next one starts.
newInterval.length == 2
0 <= newInterval[0] <= newInterval[1] <= 10^5
"""


class Solution:
    def insert(self, intervals: list[list[int]], newInterval: list[int]) -> list[list[int]]:
        start, end = newInterval
        before = [each for each in intervals if each[1] < start]
        after = [each for each in intervals if each[0] > end]
        if met := intervals[len(before):len(intervals) - len(after)]:
            start, end = min(start, met[0][0]), max(end, met[-1][1])
        return [*before, [start, end], *after]


def valid(intervals: list[list[int]], newInterval: list[int]) -> bool:
    apart = all(left[1] < right[0] for left, right in zip(intervals, intervals[1:]))
    return apart and all(start <= end for start, end in [*intervals, newInterval])


def separate(random: Random, count: int) -> list[list[int]]:
    intervals, end = [], -1
    for _ in range(count):
        start = end + random.randint(1, 4)
        end = start + random.randint(0, 3)
        intervals.append([start, end])
    return intervals


def draw(random: Random, size: int) -> Input:
    return [separate(random, size), sorted(ints(random, 2, 0, 4 * size + 4))]


def cases(random: Random) -> Inputs:
    yield from ([separate(random, 10_000), new] for new in ([10**5, 10**5], [10_000, 20_000]))
