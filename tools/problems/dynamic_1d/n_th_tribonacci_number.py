"""A sequence starts with 0, 1 and 1, and each later term is the sum of the three before it.
Return its term number n, counting from 0.
"""

NUMBER = 1137
TITLE = "N-th Tribonacci Number"
PROTOTYPE = "int tribonacci(int n)"
EXAMPLES = """
Input: n = 6
Output: 13
Input: n = 2
Output: 1
"""
CONSTRAINTS = """
0 <= n <= 37
"""


class Solution:
    def tribonacci(self, n: int) -> int:
        terms = [0, 1, 1]
        while len(terms) <= n:
            terms.append(sum(terms[-3:]))
        return terms[n]
