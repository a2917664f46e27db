"""Each ticket is a flight [from, to]. Return the airports, in order, of a journey that
starts at "JFK" and uses every ticket exactly once. There is such a journey; if there are
several, return the one that comes first in dictionary order. Tickets may be alike.
"""

from collections import defaultdict
from itertools import product

from reference.kit import Input, Inputs, Random, shuffled

NUMBER = 332
TITLE = "Reconstruct Itinerary"
PROTOTYPE = (
    "char** findItinerary(char*** tickets, int ticketsSize, int* ticketsColSize, int* returnSize)"
)
EXAMPLES = """
Input: tickets = [["OSL","JFK"],["JFK","BER"],["JFK","OSL"]]
Output: ["JFK","OSL","JFK","BER"]
Input: tickets = [["JFK","ROM"],["ROM","JFK"],["JFK","LIM"],["LIM","JFK"]]
Output: ["JFK","LIM","JFK","ROM","JFK"]
"""
CONSTRAINTS = """
1 <= tickets.length <= 300
tickets[i].length == 2
tickets[i][j].length == 3
tickets[i][j] consists of uppercase English letters.
tickets[i][0] != tickets[i][1]
Some journey from "JFK" uses every ticket once.
"""


def legs(journey: list[str]) -> list[list[str]]:
    return [list(leg) for leg in zip(journey, journey[1:])]


class Solution:
    def findItinerary(self, tickets: list[list[str]]) -> list[str]:
        unused = defaultdict(list)
        for start, end in sorted(tickets, reverse=True):
            unused[start].append(end)
        # An airport with no way out is the last of those still to be placed.
        backwards, trail = [], ["JFK"]
        while trail:
            if unused[trail[-1]]:
                trail.append(unused[trail[-1]].pop())
            else:
                backwards.append(trail.pop())
        return backwards[::-1]


def valid(tickets: list[list[str]]) -> bool:
    flown = legs(Solution().findItinerary(tickets))
    return sorted(flown) == sorted(tickets) and all(start != end for start, end in tickets)


def draw(random: Random, size: int) -> Input:
    others = random.sample(["AAA", "AAB", "ABA", "JFA", "KFJ", "ZZZ"], random.randint(1, 4))
    journey = ["JFK"]
    for _ in range(min(random.randint(size, 2 * size), 12)):
        journey.append(random.choice([to for to in ["JFK", *others] if to != journey[-1]]))
    return [shuffled(random, legs(journey))]


def cases(random: Random) -> Inputs:
    far = random.sample(["".join(name) for name in product("BCDMXYZ", repeat=3)], 300)
    round_trips = [stop for name in far[:149] for stop in (name, "JFK")]
    # The first airport in the dictionary is a dead end. Behind the last one, backtracking
    # must not try equal tickets in all their orders.
    dead_end = [far[0], "JFK", *["AAA", "AAB"] * 20]
    for stops in (dead_end, far, [*round_trips, "AAA"], ["SEA", "JFK"] * 150):
        yield [shuffled(random, legs(["JFK", *stops]))]
