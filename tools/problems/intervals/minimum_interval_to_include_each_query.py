"""An interval [left, right] holds the whole numbers from left to right, and its size is how
many they are. For each number in queries, in that order, return the size of the smallest
interval that holds it, or -1 if none does.
"""

from heapq import heappop, heappush
from operator import itemgetter

from reference.kit import Inputs, Random, ints

NUMBER = 1851
TITLE = "Minimum Interval to Include Each Query"
PROTOTYPE = (
    "int* minInterval(int** intervals, int intervalsSize, int* intervalsColSize, int* queries, "
    "int queriesSize, int* returnSize)"
)
EXAMPLES = """
Input: intervals = [[2,9],[5,6],[9,12]], queries = [9,1,5,3]
Output: [4,-1,2,8]
Input: intervals = [[7,7]], queries = [7,8,7]
Output: [1,-1,1]
"""
CONSTRAINTS = """
1 <= intervals.length <= 10^5
1 <= queries.length <= 10^5
intervals[i].length == 2
1 <= intervals[i][0] <= intervals[i][1] <= 10^7
1 <= queries[j] <= 10^7
"""


class Solution:
    def minInterval(self, intervals: list[list[int]], queries: list[int]) -> list[int]:
        intervals.sort(key=itemgetter(0), reverse=True)
        begun: list[tuple[int, int]] = []  # a heap of sizes and right ends
        smallest = {}
        for query in sorted(queries):
            while intervals and intervals[-1][0] <= query:
                left, right = intervals.pop()
                heappush(begun, (right - left + 1, right))
            while begun and begun[0][1] < query:
                heappop(begun)
            smallest[query] = begun[0][0] if begun else -1
        return [smallest[query] for query in queries]


def valid(intervals: list[list[int]], queries: list[int]) -> bool:
    # Long lists are slow to answer, so only those as wide as the one in cases() get in.
    is_short = len(intervals) + len(queries) <= 20_000
    return is_short or 10**5 < max(right - left for left, right in intervals) <= 10**6


def cases(random: Random) -> Inputs:
    # Wide intervals are slow to paint number by number, and half of the queries are in none,
    # so that a scan of the intervals cannot stop early.
    lefts, sizes = ints(random, 10**5, 3 * 10**6, 7 * 10**6), ints(random, 10**5, 0, 10**6)
    intervals = [[left, left + size] for left, size in zip(lefts, sizes)]
    yield [intervals, ints(random, 10**5, 1, 10**7)]
