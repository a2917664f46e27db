"""A share costs prices[i] on day i. You may buy one and later sell it, at most k times, and can
hold only one share at a time. Return the largest profit, which is 0 if you never trade.
"""

from itertools import accumulate
from operator import add, sub

from reference.kit import Input, Random, ints

NUMBER = 188
TITLE = "Best Time to Buy and Sell Stock IV"
PROTOTYPE = "int maxProfit(int k, int* prices, int pricesSize)"
SAME_NAME = [121, 122, 123, 309, 714, 1648, 3530, 3562, 3652]
EXAMPLES = """
Input: k = 2, prices = [2,6,4,7,1,9]
Output: 13
Input: k = 5, prices = [3,4,8]
Output: 5
"""
CONSTRAINTS = """
1 <= k <= 100
1 <= prices.length <= 1000
0 <= prices[i] <= 1000
"""


class Solution:
    def maxProfit(self, k: int, prices: list[int]) -> int:
        free = [0] * len(prices)  # the most money by each day, with the trades so far
        for _ in range(min(k, len(prices) // 2)):
            holding = accumulate(map(sub, free, prices), max)
            free = list(accumulate(map(add, holding, prices), max))
        return free[-1]


def draw(random: Random, size: int) -> Input:
    """k is low enough to matter."""
    prices = ints(random, min(size + 3, 1000), 0, random.choice([9, 1000]))
    return [random.randint(1, min(len(prices) // 3, 100)), prices]
