"""Cars drive along one lane towards the point target. Car i starts at position[i] and covers
speed[i] in an hour. None can overtake: a car that catches up with another stays with it, at
the slower speed, as one fleet. This counts even if they meet only at the target. Return how
many fleets arrive, a lone car being a fleet too.
"""

from array import array
from typing import Iterable

from reference.kit import Inputs, Random, distinct

NUMBER = 853
TITLE = "Car Fleet"
PROTOTYPE = "int carFleet(int target, int* position, int positionSize, int* speed, int speedSize)"
EXAMPLES = """
Input: target = 20, position = [5,14,0], speed = [5,2,1]
Output: 2
Input: target = 9, position = [2,3], speed = [2,2]
Output: 2
"""
CONSTRAINTS = """
n == position.length == speed.length
1 <= n <= 10^5
0 < target <= 10^6
0 <= position[i] < target
All values of position are unique.
0 < speed[i] <= 10^6
"""


def hours_alone(target: int, position: list[int], speed: list[int]) -> list[float]:
    """For each car, from the foremost to the last."""
    order = sorted(range(len(position)), key=position.__getitem__, reverse=True)
    return [(target - position[car]) / speed[car] for car in order]


def fleets(hours: Iterable[float]) -> int:
    count, latest = 0, 0.0
    for arrival in hours:
        if arrival > latest:
            count, latest = count + 1, arrival
    return count


class Solution:
    def carFleet(self, target: int, position: list[int], speed: list[int]) -> int:
        return fleets(hours_alone(target, position, speed))


def valid(target: int, position: list[int], speed: list[int]) -> bool:
    """Accepted solutions often keep the times in a float, so its precision must do."""
    hours = hours_alone(target, position, speed)
    return fleets(hours) == fleets(array("f", hours))


def cases(random: Random) -> Inputs:
    yield [10, [9, 7, 4], [3, 9, 18]]  # all meet at the target, after a third of an hour
    yield [10**6, [0, 500_000, 10], [100_000, 60_000, 900_000]]  # distance * speed overflows
    yield [10**6, distinct(random, 100_000, 0, 999_999), [8] * 100_000]  # the most fleets
