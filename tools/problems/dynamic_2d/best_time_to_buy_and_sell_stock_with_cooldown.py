"""A share costs prices[i] on day i. You may buy and sell as often as you like, but you can
hold only one share at a time, and cannot buy on the day of a sale or the day after it.
Return the largest profit, which is 0 if you never trade.
"""

NUMBER = 309
TITLE = "Best Time to Buy and Sell Stock with Cooldown"
PROTOTYPE = "int maxProfit(int* prices, int pricesSize)"
NAMESAKES = [121, 122, 123]
TWINS = [121, 122, 123]
EXAMPLES = """
Input: prices = [2,6,1,7]
Output: 6
Input: prices = [3,8,9,1,5]
Output: 9
Input: prices = [7,4]
Output: 0
"""
CONSTRAINTS = """
1 <= prices.length <= 5000
0 <= prices[i] <= 1000
"""


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        holding, just_sold, free = -prices[0], 0, 0
        for price in prices:
            sale = holding + price
            holding, just_sold, free = max(holding, free - price), sale, max(free, just_sold)
        return max(just_sold, free)
