"""Return every collection of candidates whose sum is target, each collection once. A
candidate may be used many times. Neither the order of the collections nor the order inside
one counts.
"""

from reference.kit import Inputs, OutOfReach, Random, distinct

NUMBER = 39
TITLE = "Combination Sum"
PROTOTYPE = (
    "int** combinationSum(int* candidates, int candidatesSize, int target, "
    "int* returnSize, int** returnColumnSizes)"
)
ORDER = "any-order-deep"
EXAMPLES = """
Input: candidates = [5,3,4], target = 9
Output: [[3,3,3],[4,5]]
Input: candidates = [4,6], target = 7
Output: []
"""
CONSTRAINTS = """
1 <= candidates.length <= 30
2 <= candidates[i] <= 40
All values of candidates are unique.
1 <= target <= 40
There are fewer than 150 collections in the answer.
"""


class Solution:
    def combinationSum(self, candidates: list[int], target: int) -> list[list[int]]:
        if min(candidates, default=1) < 1 or not 0 <= target <= 500:
            raise OutOfReach("it takes positive candidates and a target up to 500")
        ways: list[list[list[int]]] = [[] for _ in range(target + 1)]
        ways[0].append([])
        for value in sorted(set(candidates)):
            for total in range(value, target + 1):
                ways[total] += [way + [value] for way in ways[total - value]]
        return sorted(ways[target])


def valid(candidates: list[int], target: int) -> bool:
    counts = [1] + [0] * target
    for value in candidates:
        for total in range(value, target + 1):
            counts[total] += counts[total - value]
    return counts[target] < 150


def cases(random: Random) -> Inputs:
    yield from ([[2], 40], [[7, 2, 5, 3], 40])  # the longest collection, and nearly the most
    yield [distinct(random, 30, 11, 40), 40]
