"""A staircase has n steps, and each stride takes you up one step or two. Count the
different sequences of strides that end exactly at the top.
"""

from __future__ import annotations

from random import Random
from typing import Iterator

from reference.interface import Input

NUMBER = 70
TITLE = "Climbing Stairs"
TOPIC = "1-D Dynamic Programming"
LISTS = ["NeetCode 150", "Blind 75"]
PROTOTYPE = "int climbStairs(int n)"
SAME_NAME = [3693]
EXAMPLES = """
Input: n = 4
Output: 5
Input: n = 6
Output: 13
"""
CONSTRAINTS = """
1 <= n <= 45
"""


class Solution:
    def climbStairs(self, n: int) -> int:
        below, here = 0, 1
        for _ in range(n):
            below, here = here, below + here
        return here


def cases(random: Random) -> Iterator[Input]:
    yield from ([n] for n in range(1, 46))
