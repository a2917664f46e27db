"""A share costs prices[i] on day i. You may buy one and later sell it, at most twice, and can
hold only one share at a time. Return the largest profit, which is 0 if you never trade.
"""

NUMBER = 123
TITLE = "Best Time to Buy and Sell Stock III"
PROTOTYPE = "int maxProfit(int* prices, int pricesSize)"
NAMESAKES = [121, 122, 309]
TWINS = [121, 122, 309]
EXAMPLES = """
Input: prices = [2,6,4,7,1,9]
Output: 13
Input: prices = [8,5]
Output: 0
"""
CONSTRAINTS = """
1 <= prices.length <= 10^5
0 <= prices[i] <= 10^5
"""


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        # The most money that you can have after each of the four steps.
        bought = bought_again = -prices[0]
        sold = sold_again = 0
        for price in prices:
            if -price > bought:
                bought = -price
            if bought + price > sold:
                sold = bought + price
            if sold - price > bought_again:
                bought_again = sold - price
            if bought_again + price > sold_again:
                sold_again = bought_again + price
        return sold_again
