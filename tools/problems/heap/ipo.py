"""You start with w in money. Project i can be done once, when you have at least capital[i]. It
costs nothing, and adds profits[i] to your money. Return the most that you can have after up to
k projects.
"""

from heapq import heappop, heappush

from reference.kit import Input, Inputs, Random, ints, shuffled

NUMBER = 502
TITLE = "IPO"
PROTOTYPE = (
    "int findMaximizedCapital(int k, int w, int* profits, int profitsSize, int* capital, "
    "int capitalSize)"
)
EXAMPLES = """
Input: k = 2, w = 1, profits = [2,9,4,6], capital = [0,8,1,5]
Output: 11
Input: k = 3, w = 2, profits = [7], capital = [3]
Output: 2
"""
CONSTRAINTS = """
1 <= k <= 10^5
0 <= w <= 10^9
n == profits.length == capital.length
1 <= n <= 10^5
0 <= profits[i] <= 10^4
0 <= capital[i] <= 10^9
"""


class Solution:
    def findMaximizedCapital(self, k: int, w: int, profits: list[int], capital: list[int]) -> int:
        locked = sorted(range(len(capital)), key=capital.__getitem__, reverse=True)
        offers: list[int] = []  # negated profits
        for _ in range(k):
            while locked and capital[locked[-1]] <= w:
                heappush(offers, -profits[locked.pop()])
            if not offers:
                break
            w -= heappop(offers)
        return w


def draw(random: Random, size: int) -> Input:
    """The profits open up further projects."""
    size, most = min(size, 10**5), random.choice([3, 9, 10**4])
    capital = [0, *ints(random, size - 1, 0, most * size // 3)]
    k, w = random.randint(1, size + 1), random.randint(0, most)
    return [k, w, ints(random, size, 0, most), shuffled(random, capital)]


def cases(random: Random) -> Inputs:
    yield [90_000, 0, ints(random, 10**5, 1, 10**4), shuffled(random, range(10**5))]
