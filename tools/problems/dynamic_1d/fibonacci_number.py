"""A sequence starts with 0 and 1, and each later term is the sum of the two before it. Return
its term number n, counting from 0.
"""

NUMBER = 509
TITLE = "Fibonacci Number"
PROTOTYPE = "int fib(int n)"
EXAMPLES = """
Input: n = 7
Output: 13
Input: n = 1
Output: 1
"""
CONSTRAINTS = """
0 <= n <= 30
"""


class Solution:
    def fib(self, n: int) -> int:
        term, following = 0, 1
        for _ in range(n):
            term, following = following, term + following
        return term
