"""Return every way to choose k different numbers from 1 to 9 whose sum is n. The choices, and
the numbers within one, may come in any order.
"""

from itertools import combinations

NUMBER = 216
TITLE = "Combination Sum III"
PROTOTYPE = "int** combinationSum3(int k, int n, int* returnSize, int** returnColumnSizes)"
ORDER = "any-order-deep"
EXAMPLES = """
Input: k = 2, n = 13
Output: [[4,9],[5,8],[6,7]]
Input: k = 5, n = 14
Output: []
"""
CONSTRAINTS = """
2 <= k <= 9
1 <= n <= 60
"""


class Solution:
    def combinationSum3(self, k: int, n: int) -> list[list[int]]:
        return [list(chosen) for chosen in combinations(range(1, 10), k) if sum(chosen) == n]
