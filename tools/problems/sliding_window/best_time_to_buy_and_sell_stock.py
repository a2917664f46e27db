"""A share costs prices[i] on day i. You may buy it once, and sell it on a later day. Return
the most that you can gain, which is 0 if no trade pays.
"""

from reference.kit import Inputs, Random

NUMBER = 121
TITLE = "Best Time to Buy and Sell Stock"
PROTOTYPE = "int maxProfit(int* prices, int pricesSize)"
NAMESAKES = [122, 123, 309]
TWINS = [122, 123, 309]
EXAMPLES = """
Input: prices = [9,3,6,4,10,1]
Output: 7
Input: prices = [8,8,2]
Output: 0
"""
CONSTRAINTS = """
1 <= prices.length <= 10^5
0 <= prices[i] <= 10^4
"""


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        cheapest, best = prices[0], 0
        for price in prices:
            if price < cheapest:
                cheapest = price
            elif price - cheapest > best:
                best = price - cheapest
        return best


def cases(random: Random) -> Inputs:
    yield [[20, 4, 9, 1, 3]]  # the best trade uses neither the lowest nor the highest price
    yield [[9, 10_000, 0, 9_990]]  # a lower price comes after the best trade
