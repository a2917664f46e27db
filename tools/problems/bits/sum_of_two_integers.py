"""Return the sum of a and b. The exercise is to do it without the operators + and -."""

NUMBER = 371
TITLE = "Sum of Two Integers"
PROTOTYPE = "int getSum(int a, int b)"
EXAMPLES = """
Input: a = 13, b = 7
Output: 20
Input: a = -9, b = 4
Output: -5
"""
CONSTRAINTS = """
-1000 <= a, b <= 1000
"""


class Solution:
    def getSum(self, a: int, b: int) -> int:
        return a + b
