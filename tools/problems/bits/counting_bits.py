"""Return an array of n + 1 counts: for each number from 0 to n, how many of its binary digits
are 1. Aim for linear time.
"""

NUMBER = 338
TITLE = "Counting Bits"
PROTOTYPE = "int* countBits(int n, int* returnSize)"
EXAMPLES = """
Input: n = 7
Output: [0,1,1,2,1,2,2,3]
Input: n = 1
Output: [0,1]
"""
CONSTRAINTS = """
0 <= n <= 10^5
"""


class Solution:
    def countBits(self, n: int) -> list[int]:
        return list(map(int.bit_count, range(n + 1)))


def valid(n: int) -> bool:
    """Long answers are slow to judge, so there are few of those."""
    return n <= 1100 or n in (2**16, 10**5)
