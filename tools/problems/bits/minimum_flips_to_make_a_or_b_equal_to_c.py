"""Return the fewest bits of a and b that you must flip, in all, so that a | b equals c."""

NUMBER = 1318
TITLE = "Minimum Flips to Make a OR b Equal to c"
PROTOTYPE = "int minFlips(int a, int b, int c)"
SAME_NAME = [1284, 1529, 1888, 3239, 3240, 3922]
EXAMPLES = """
Input: a = 12, b = 9, c = 6
Output: 4
Input: a = 5, b = 8, c = 13
Output: 0
"""
CONSTRAINTS = """
1 <= a, b, c <= 10^9
"""


class Solution:
    def minFlips(self, a: int, b: int, c: int) -> int:
        return (a & ~c).bit_count() + (b & ~c).bit_count() + (c & ~(a | b)).bit_count()
