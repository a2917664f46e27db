"""intervals holds ranges [start, end]. Return the fewest that must be dropped so that no
two of the others overlap. A range may start just where another ends.
"""

from operator import itemgetter

from reference.kit import Input, Random, ints

NUMBER = 435
TITLE = "Non-overlapping Intervals"
PROTOTYPE = "int eraseOverlapIntervals(int** intervals, int intervalsSize, int* intervalsColSize)"
EXAMPLES = """
Input: intervals = [[0,9],[2,4],[4,7],[6,8]]
Output: 2
Input: intervals = [[3,5],[-2,3]]
Output: 0
"""
CONSTRAINTS = """
1 <= intervals.length <= 10^5
intervals[i].length == 2
-5 * 10^4 <= intervals[i][0] < intervals[i][1] <= 5 * 10^4
"""


class Solution:
    def eraseOverlapIntervals(self, intervals: list[list[int]]) -> int:
        kept, free_from = 0, -50_000
        for start, end in sorted(intervals, key=itemgetter(1)):  # an early end leaves most room
            if start >= free_from:
                kept, free_from = kept + 1, end
        return len(intervals) - kept


def draw(random: Random, size: int) -> Input:
    """Short ranges, so that many can stay."""
    starts = ints(random, 2 * size, -size, size)
    return [[[start, start + random.randint(1, 6)] for start in starts]]
