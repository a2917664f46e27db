"""Return every different collection of candidates whose sum is target. Each entry of
candidates may be used once, though a value may have several entries. Collections that hold
each value equally often are the same. Neither the order of the collections nor the order
inside one counts.
"""

from collections import Counter

from reference.kit import Inputs, Random, shuffled

NUMBER = 40
TITLE = "Combination Sum II"
PROTOTYPE = (
    "int** combinationSum2(int* candidates, int candidatesSize, int target, "
    "int* returnSize, int** returnColumnSizes)"
)
ORDER = "any-order-deep"
EXAMPLES = """
Input: candidates = [4,2,6,2,4], target = 8
Output: [[2,2,4],[2,6],[4,4]]
Input: candidates = [3,5], target = 6
Output: []
"""
CONSTRAINTS = """
1 <= candidates.length <= 100
1 <= candidates[i] <= 50
1 <= target <= 30
"""


class Solution:
    def combinationSum2(self, candidates: list[int], target: int) -> list[list[int]]:
        ways: list[list[list[int]]] = [[] for _ in range(target + 1)]
        ways[0].append([])
        for value, count in sorted(Counter(candidates).items()):
            for total in range(target, value - 1, -1):
                for taken in range(1, min(count, total // value) + 1):
                    ways[total] += [way + [value] * taken for way in ways[total - taken * value]]
        return sorted(ways[target])


def valid(candidates: list[int], target: int) -> bool:
    """The bounds allow thousands of collections, but accepted solutions leave room for fewer."""
    return len(Solution().combinationSum2(candidates, target)) < 150


def cases(random: Random) -> Inputs:
    # Too slow for a search that finds the repeats first and drops them afterwards.
    yield [[1] * 100, 30]
    yield [shuffled(random, [1] * 50 + [2] * 49 + [30]), 30]
