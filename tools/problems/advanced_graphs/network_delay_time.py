"""The nodes of a network are numbered from 1 to n. An entry [u, v, w] of times is a one-way
link that carries a message from u to v in w units of time. Node k sends a message, and each
node passes it on at once along all its links. Return when the last node first gets it, or
-1 if some node never does.
"""

from collections import defaultdict
from heapq import heappop, heappush

from reference.kit import Input, Inputs, Random

NUMBER = 743
TITLE = "Network Delay Time"
PROTOTYPE = "int networkDelayTime(int** times, int timesSize, int* timesColSize, int n, int k)"
EXAMPLES = """
Input: times = [[1,2,9],[1,3,2],[3,2,4]], n = 3, k = 1
Output: 6
Input: times = [[1,2,5],[3,2,0]], n = 3, k = 3
Output: -1
"""
CONSTRAINTS = """
1 <= k <= n <= 100
1 <= times.length <= 6000
times[i].length == 3
1 <= times[i][0], times[i][1] <= n
0 <= times[i][2] <= 100
times[i][0] != times[i][1]
No two links have both the same start and the same end.
"""


class Solution:
    def networkDelayTime(self, times: list[list[int]], n: int, k: int) -> int:
        links = defaultdict(list)
        for start, end, delay in times:
            links[start].append((end, delay))
        arrival, pending = {}, [(0, k)]
        while pending:
            time, node = heappop(pending)
            if node not in arrival:
                arrival[node] = time
                for end, delay in links[node]:
                    heappush(pending, (time + delay, end))
        return max(arrival.values()) if len(arrival) == n else -1


def valid(times: list[list[int]], n: int, k: int) -> bool:
    pairs = {(u, v) for u, v, _ in times if u != v and 1 <= u <= n and 1 <= v <= n}
    return len(pairs) == len(times)


def draw(random: Random, size: int) -> Input:
    """With enough links to reach every node, more often than not."""
    n, slowest = min(size + random.randint(1, 3), 100), random.choice([2, 9, 100])
    pairs = [(u, v) for u in range(1, n + 1) for v in range(1, n + 1) if u != v]
    chosen = random.sample(pairs, min(random.randint(n, size * n + n), len(pairs), 6000))
    return [[[u, v, random.randint(0, slowest)] for u, v in chosen], n, random.randint(1, n)]


def cases(random: Random) -> Inputs:
    chain = [[node, node + 1, 100] for node in range(99, 0, -1)]
    yield [chain, 100, 1]  # the latest arrival, and the most rounds for Bellman-Ford
