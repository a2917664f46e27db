"""Standing on step i of a staircase costs cost[i]. You begin on step 0 or step 1, and each
stride takes you up one step or two. Return the least you can pay in all to get past the
last step.
"""

NUMBER = 746
TITLE = "Min Cost Climbing Stairs"
PROTOTYPE = "int minCostClimbingStairs(int* cost, int costSize)"
EXAMPLES = """
Input: cost = [4,9,2,7]
Output: 6
Input: cost = [8,3]
Output: 3
"""
CONSTRAINTS = """
2 <= cost.length <= 1000
0 <= cost[i] <= 999
"""


class Solution:
    def minCostClimbingStairs(self, cost: list[int]) -> int:
        two_below = one_below = 0
        for price in cost:
            two_below, one_below = one_below, price + min(two_below, one_below)
        return min(two_below, one_below)
