"""A staircase has n steps, and each stride takes you up one step or two. Count the
different sequences of strides that end exactly at the top.
"""

NUMBER = 70
TITLE = "Climbing Stairs"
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
