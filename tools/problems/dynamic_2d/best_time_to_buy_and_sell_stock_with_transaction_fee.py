"""prices[i] is what a share costs on day i. You may buy and sell as often as you like, but never
hold more than one share, and each sale costs you fee. Return the most that you can gain.
"""

from reference.kit import Inputs, Random

NUMBER = 714
TITLE = "Best Time to Buy and Sell Stock with Transaction Fee"
PROTOTYPE = "int maxProfit(int* prices, int pricesSize, int fee)"
NAMESAKES = [1648]
EXAMPLES = """
Input: prices = [2,7,6,11,3,8], fee = 3
Output: 8
Input: prices = [5,9], fee = 6
Output: 0
"""
CONSTRAINTS = """
1 <= prices.length <= 5 * 10^4
1 <= prices[i] < 5 * 10^4
0 <= fee < 5 * 10^4
"""


class Solution:
    def maxProfit(self, prices: list[int], fee: int) -> int:
        without, holding = 0, -prices[0]
        for price in prices:
            without, holding = max(without, holding + price - fee), max(holding, without - price)
        return without


def cases(random: Random) -> Inputs:
    yield [[1, 49_999] * 25_000, 0]  # the largest answer
