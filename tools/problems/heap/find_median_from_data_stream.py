"""Keep a collection of numbers, which starts empty. addNum puts one in. findMedian returns
the number that is in the middle when they are sorted, or the mean of the middle two if
their count is even. It may be off by 10^-5.
"""

from heapq import heappush, heappushpop

from reference.kit import Any, Inputs, Random, calls

NUMBER = 295
TITLE = "Find Median from Data Stream"
PROTOTYPE = """
MedianFinder* medianFinderCreate()
void medianFinderAddNum(MedianFinder* obj, int num)
double medianFinderFindMedian(MedianFinder* obj)
void medianFinderFree(MedianFinder* obj)
"""
EXAMPLES = """
Input: ["MedianFinder","addNum","addNum","findMedian","addNum","findMedian"], \
[[],[9],[4],[],[-3],[]]
Output: [null,null,null,6.5,null,4.0]
Input: ["MedianFinder","addNum","findMedian"], [[],[-8],[]]
Output: [null,null,-8.0]
"""
CONSTRAINTS = """
-10^5 <= num <= 10^5
addNum is called before the first findMedian.
At most 5 * 10^4 calls will be made.
"""


class MedianFinder:
    def __init__(self) -> None:
        self.lower: list[int] = []  # negated, so that the heap has the largest on top
        self.upper: list[int] = []  # as many, or one more

    def addNum(self, num: int) -> None:
        if len(self.upper) > len(self.lower):
            heappush(self.lower, -heappushpop(self.upper, num))
        else:
            heappush(self.upper, -heappushpop(self.lower, -num))

    def findMedian(self) -> float:
        if len(self.upper) > len(self.lower):
            return float(self.upper[0])
        return (self.upper[0] - self.lower[0]) / 2


def valid(names: list[str], arguments: list[list[Any]]) -> bool:
    # LeetCode accepts insertion into a sorted array, which is slow unless many numbers only rise.
    added = [given for given in arguments if given]
    return names[1:2] != ["findMedian"] and (len(added) <= 20_000 or added == sorted(added))


def cases(random: Random) -> Inputs:
    # A chain for a search tree, and then the most numbers.
    steps = [step for num in range(20_000, 0, -1) for step in (("addNum", num), ("findMedian",))]
    yield calls([("MedianFinder",), *steps])
    yield calls([["MedianFinder"], *(["addNum", num] for num in range(49_999)), ["findMedian"]])
