"""Koko picks a whole number k as her speed. In each hour she takes k bananas from one pile, or
what is left of it, and touches no other pile. Return the smallest k with which she empties
all the piles in at most h hours.
"""

from bisect import bisect_left

from reference.kit import Inputs, Random

NUMBER = 875
TITLE = "Koko Eating Bananas"
PROTOTYPE = "int minEatingSpeed(int* piles, int pilesSize, int h)"
EXAMPLES = """
Input: piles = [5,12,8], h = 6
Output: 5
Input: piles = [9,2], h = 2
Output: 9
"""
CONSTRAINTS = """
1 <= piles.length <= 10^4
piles.length <= h <= 10^9
1 <= piles[i] <= 10^9
"""


class Solution:
    def minEatingSpeed(self, piles: list[int], h: int) -> int:
        def in_time(speed: int) -> bool:
            return sum([(pile - 1) // speed for pile in piles]) + len(piles) <= h

        return bisect_left(range(max(piles)), True, lo=1, key=in_time)


def cases(random: Random) -> Inputs:
    yield [[1], 10**9]  # a search that starts at 0 divides by it
    yield [[400_000_003], 400_000_002]  # beyond a float's precision
    yield from ([piles, 10**9] for piles in ([9 * 10**8] * 3, [2**29] * 8))  # the hours overflow
