"""You have any number of coins of each value in coins. Return the fewest coins that add up
to exactly amount, or -1 if none do.
"""

from reference.kit import Inputs, Random, distinct

NUMBER = 322
TITLE = "Coin Change"
PROTOTYPE = "int coinChange(int* coins, int coinsSize, int amount)"
EXAMPLES = """
Input: coins = [1,4,5], amount = 8
Output: 2
Input: coins = [6,4], amount = 9
Output: -1
Input: coins = [7], amount = 0
Output: 0
"""
CONSTRAINTS = """
1 <= coins.length <= 12
1 <= coins[i] <= 2^31 - 1
0 <= amount <= 10^4
"""


class Solution:
    def coinChange(self, coins: list[int], amount: int) -> int:
        owed, used = 1 << amount, 0  # bit k is set if paying `used` coins can leave k to pay
        while owed and not owed & 1:
            after = 0
            for coin in coins:
                after |= owed >> coin
            owed, used = after, used + 1
        return used if owed else -1


def cases(random: Random) -> Inputs:
    yield from ([[2**31 - 1, 1], 3], [[1], 10_000], [distinct(random, 12, 50, 500), 9_973])
    yield [list(range(400, 424, 2)), 9_999]  # a search must rule out every sum
