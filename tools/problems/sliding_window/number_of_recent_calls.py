"""Build a counter of requests. ping records one at time t, and returns how many there have been
from time t - 3000 to time t, both included.
"""

from bisect import bisect_left
from itertools import accumulate

from reference.kit import Input, Inputs, Random, calls

NUMBER = 933
TITLE = "Number of Recent Calls"
PROTOTYPE = """
RecentCounter* recentCounterCreate()
int recentCounterPing(RecentCounter* obj, int t)
void recentCounterFree(RecentCounter* obj)
"""
EXAMPLES = """
Input: ["RecentCounter","ping","ping","ping"], [[],[500],[3500],[3501]]
Output: [null,1,2,2]
Input: ["RecentCounter","ping","ping"], [[],[7],[9000]]
Output: [null,1,1]
"""
CONSTRAINTS = """
1 <= t <= 10^9
Each ping has a later t than the one before.
At most 10^4 calls will be made.
"""


class RecentCounter:
    def __init__(self) -> None:
        self.times: list[int] = []

    def ping(self, t: int) -> int:
        self.times.append(t)
        return len(self.times) - bisect_left(self.times, t - 3000)


def valid(names: list[str], arguments: list[list[int]]) -> bool:
    return all(earlier < later for earlier, later in zip(arguments[1:], arguments[2:]))


def pings(gaps: list[int]) -> Input:
    return calls([("RecentCounter",), *(("ping", t) for t in accumulate(gaps))])


def draw(random: Random, size: int) -> Input:
    gaps = random.choices([1, 1, 500, 999, 1000, 1500, 2999, 3000, 3001], k=min(size, 10**4))
    gaps[0] += random.choice([0, 10**9 - sum(gaps)])
    return pings(gaps)


def cases(random: Random) -> Inputs:
    yield pings([1] * 10**4)  # the fullest window
