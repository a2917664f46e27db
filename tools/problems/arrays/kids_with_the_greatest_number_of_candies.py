"""Child i has candies[i] sweets. Say for each child whether, if it alone were given
extraCandies more, no other child would have more than it.
"""

NUMBER = 1431
TITLE = "Kids With the Greatest Number of Candies"
PROTOTYPE = (
    "bool* kidsWithCandies(int* candies, int candiesSize, int extraCandies, int* returnSize)"
)
EXAMPLES = """
Input: candies = [9,4,6,5], extraCandies = 4
Output: [true,false,true,true]
Input: candies = [1,30], extraCandies = 20
Output: [false,true]
"""
CONSTRAINTS = """
2 <= candies.length <= 100
1 <= candies[i] <= 100
1 <= extraCandies <= 50
"""


class Solution:
    def kidsWithCandies(self, candies: list[int], extraCandies: int) -> list[bool]:
        most = max(candies)
        return [count + extraCandies >= most for count in candies]
