"""Stations stand on a ring road. At station i you get gas[i] units of fuel, and the drive
to the next one uses cost[i]. The tank starts empty and has no limit. Return the index of
the station from which you can drive all the way round, or -1 if there is none.
"""

from itertools import accumulate
from operator import sub

from reference.kit import Input, Inputs, Random, ints, shuffled

NUMBER = 134
TITLE = "Gas Station"
PROTOTYPE = "int canCompleteCircuit(int* gas, int gasSize, int* cost, int costSize)"
EXAMPLES = """
Input: gas = [2,1,7,3], cost = [3,4,2,4]
Output: 2
Input: gas = [4,1], cost = [2,5]
Output: -1
"""
CONSTRAINTS = """
n == gas.length == cost.length
1 <= n <= 10^5
0 <= gas[i], cost[i] <= 10^4
At most one station is a possible start.
"""


class Solution:
    def canCompleteCircuit(self, gas: list[int], cost: list[int]) -> int:
        *arrivals, spare = accumulate(map(sub, gas, cost), initial=0)
        return arrivals.index(min(arrivals)) if spare >= 0 else -1


def valid(gas: list[int], cost: list[int]) -> bool:
    start = Solution().canCompleteCircuit(gas, cost)
    if start < 0:
        return True
    # A station reached with no more than is left at the end would be a second start.
    gains = list(map(sub, gas, cost))
    *arrivals, spare = accumulate(gains[start:] + gains[:start])
    return not arrivals or min(arrivals) > spare


def draw(random: Random, size: int) -> Input:
    """About as much fuel as is needed."""
    gas = ints(random, size, 0, random.choice([9, 9_999]))
    cost = shuffled(random, gas)
    random.choice([gas, cost])[0] += random.randint(0, 1)
    return [gas, cost]


def cases(random: Random) -> Inputs:
    # Each wrong start gets almost to the last station: too slow for trying them all.
    yield [[2] * 99_989 + [1] * 10 + [2], [1] * 99_989 + [10_000] * 10 + [1]]
    yield [[10_000] * 99_999 + [9_999], [10_000] * 100_000]
