"""Cities are numbered from 0 to n - 1, and an entry [from, to, price] of flights is a
one-way flight. Return the lowest total price of a trip from src to dst that changes planes
at most k times, or -1 if there is no such trip.
"""

from reference.kit import Input, Inputs, Random, shuffled

NUMBER = 787
TITLE = "Cheapest Flights Within K Stops"
PROTOTYPE = (
    "int findCheapestPrice(int n, int** flights, int flightsSize, int* flightsColSize, int src, "
    "int dst, int k)"
)
EXAMPLES = """
Input: n = 4, flights = [[3,1,20],[1,2,20],[2,0,20],[1,0,70]], src = 3, dst = 0, k = 1
Output: 90
Input: n = 3, flights = [[2,0,15],[0,1,30]], src = 2, dst = 1, k = 0
Output: -1
"""
CONSTRAINTS = """
2 <= n <= 100
0 <= flights.length <= n * (n - 1) / 2
flights[i].length == 3
0 <= flights[i][0], flights[i][1] < n
1 <= flights[i][2] <= 10^4
flights[i][0] != flights[i][1]
No two flights have both the same start and the same end.
0 <= src, dst, k < n
src != dst
"""


class Solution:
    def findCheapestPrice(
        self, n: int, flights: list[list[int]], src: int, dst: int, k: int
    ) -> int:
        cheapest = {src: 0}
        for _ in range(k + 1):
            before = dict(cheapest)  # so that a round adds only one flight to a trip
            for start, end, price in flights:
                if start in before:
                    total = before[start] + price
                    cheapest[end] = min(total, cheapest.get(end, total))
            if cheapest == before:
                break
        return cheapest.get(dst, -1)


def valid(n: int, flights: list[list[int]], src: int, dst: int, k: int) -> bool:
    pairs = {(a, b) for a, b, _ in flights if a != b and 0 <= a < n and 0 <= b < n}
    return src != dst and len(pairs) == len(flights) <= n * (n - 1) // 2


def draw(random: Random, size: int) -> Input:
    """Along a row of cities short hops are cheapest, so the limit on stops matters."""
    n = min(size + random.randint(1, 4), 100)
    row = shuffled(random, range(n))
    pairs = [(a, b) for a in range(n) for b in range(max(a - 1, 0), min(a + 4, n)) if a != b]
    chosen = random.sample(pairs, min(len(pairs) * 3 // 4, n * (n - 1) // 2))
    flights = [[row[a], row[b], (a - b) ** 2 * random.randint(1, 5)] for a, b in chosen]
    return [n, flights, row[0], row[-1], random.randrange(n // 2 + 1)]


def cases(random: Random) -> Inputs:
    chain = [[city, city + 1, 10_000] for city in range(99)]
    yield from ([100, chain, 0, 99, k] for k in (97, 98))
    # Far too many trips to try one by one, and none of them arrives.
    pairs = random.sample([(a, b) for a in range(99) for b in range(99) if a != b], 4950)
    yield [100, [[a, b, random.randint(1, 10_000)] for a, b in pairs], 0, 99, 20]
