"""Return every way to choose k different numbers from 1 to n. The choices, and the numbers
within one, may come in any order.
"""

from itertools import combinations
from math import comb

from reference.kit import Inputs, Random

NUMBER = 77
TITLE = "Combinations"
PROTOTYPE = "int** combine(int n, int k, int* returnSize, int** returnColumnSizes)"
ORDER = "any-order-deep"
EXAMPLES = """
Input: n = 3, k = 2
Output: [[1,2],[1,3],[2,3]]
Input: n = 2, k = 1
Output: [[1],[2]]
"""
CONSTRAINTS = """
1 <= n <= 20
1 <= k <= n
"""


class Solution:
    def combine(self, n: int, k: int) -> list[list[int]]:
        return [list(chosen) for chosen in combinations(range(1, n + 1), k)]


def valid(n: int, k: int) -> bool:
    """All the answers together have two million rows, so only two long ones are asked for."""
    return 0 <= k <= n and (comb(n, k) <= 500 or (n, k) in ((20, 16), (20, 7)))


def cases(random: Random) -> Inputs:
    yield from ([20, 16], [20, 7])
