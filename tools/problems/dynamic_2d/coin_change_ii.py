"""You have any number of coins of each value in coins. Count the collections of coins that
add up to exactly amount. The order of the coins does not count, and the empty collection
adds up to 0.
"""

from reference.kit import Inputs, Random, distinct

NUMBER = 518
TITLE = "Coin Change II"
PROTOTYPE = "int change(int amount, int* coins, int coinsSize)"
EXAMPLES = """
Input: amount = 8, coins = [4,2,3]
Output: 4
Input: amount = 7, coins = [4,6]
Output: 0
"""
CONSTRAINTS = """
1 <= coins.length <= 300
1 <= coins[i] <= 5000
All values of coins are unique.
0 <= amount <= 5000
The answer fits in a 32-bit integer, though the count for a smaller amount may not.
"""


def counts(amount: int, coins: list[int]) -> list[int]:
    ways = [1] + [0] * amount
    for coin in coins:
        for total in range(coin, amount + 1):
            ways[total] += ways[total - coin]
    return ways


class Solution:
    def change(self, amount: int, coins: list[int]) -> int:
        return counts(amount, coins)[amount]


def valid(amount: int, coins: list[int]) -> bool:
    """Accepted solutions often count in a long long, so the counts on the way fit in one."""
    ways = counts(amount, coins)
    return ways[amount] < 2**31 and max(ways) < 2**63


def cases(random: Random) -> Inputs:
    yield from ([5000, [5, 1, 2, 10]], [5000, distinct(random, 300, 900, 5000)])
    yield [4999, [2, 4, 6, 8, 10, 12]]  # no way at all, while even amounts overflow an int
