"""prices[i] is what a share costs on day i. You may buy and sell as often as you like, even on
one day, but never hold more than one share. Return the most that you can gain.
"""

from reference.kit import Inputs, Random

NUMBER = 122
TITLE = "Best Time to Buy and Sell Stock II"
PROTOTYPE = "int maxProfit(int* prices, int pricesSize)"
NAMESAKES = [121, 123, 309]
TWINS = [121, 123, 309]
EXAMPLES = """
Input: prices = [4,9,2,3,8,5]
Output: 11
Input: prices = [6,6,1]
Output: 0
"""
CONSTRAINTS = """
1 <= prices.length <= 3 * 10^4
0 <= prices[i] <= 10^4
"""


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        return sum(after - before for before, after in zip(prices, prices[1:]) if after > before)


def cases(random: Random) -> Inputs:
    yield [[0, 10_000] * 15_000]  # the largest answer
