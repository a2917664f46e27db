"""Workers stand in a row, and costs holds the price of each. Hire k of them, one at a time. Each
time, look at the first `candidates` and the last `candidates` of those who are left, or at all
if they are fewer. Hire the cheapest of these, the leftmost in a tie. Return the total price.
"""

from collections import deque
from heapq import heapreplace

from reference.kit import Input, Inputs, Random, ints

NUMBER = 2462
TITLE = "Total Cost to Hire K Workers"
PROTOTYPE = "long long totalCost(int* costs, int costsSize, int k, int candidates)"
EXAMPLES = """
Input: costs = [8,3,1,9,6,4], k = 3, candidates = 1
Output: 18
Input: costs = [5,2,7], k = 2, candidates = 3
Output: 7
"""
CONSTRAINTS = """
1 <= costs.length <= 10^5
1 <= costs[i] <= 10^5
1 <= k, candidates <= costs.length
"""


class Solution:
    def totalCost(self, costs: list[int], k: int, candidates: int) -> int:
        if 2 * candidates + k > len(costs):  # everyone is in view by the last turn
            return sum(sorted(costs)[:k])
        front, back = sorted(costs[:candidates]), sorted(costs[-candidates:])
        unseen, total = deque(costs[candidates:-candidates]), 0
        for _ in range(k):
            if front[0] <= back[0]:
                total += heapreplace(front, unseen.popleft())
            else:
                total += heapreplace(back, unseen.pop())
        return total


def draw(random: Random, size: int) -> Input:
    """Few are in view, so that the order and the ties matter."""
    costs = ints(random, size + 2, 1, random.choice([3, 9, 10**5]))
    return [costs, random.randint(1, size), random.randint(1, size // 3 + 1)]


def cases(random: Random) -> Inputs:
    yield [ints(random, 100_000, 90_000, 100_000), 50_000, 20_000]  # too much for an int
