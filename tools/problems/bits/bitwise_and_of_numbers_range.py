"""Return the bitwise AND of every integer from left to right, with both ends."""

from reference.kit import Input, Inputs, Random

NUMBER = 201
TITLE = "Bitwise AND of Numbers Range"
PROTOTYPE = "int rangeBitwiseAnd(int left, int right)"
EXAMPLES = """
Input: left = 26, right = 30
Output: 24
Input: left = 7, right = 8
Output: 0
"""
CONSTRAINTS = """
0 <= left <= right <= 2^31 - 1
"""


class Solution:
    def rangeBitwiseAnd(self, left: int, right: int) -> int:
        changing = (left ^ right).bit_length()
        return left >> changing << changing


def draw(random: Random, size: int) -> Input:
    """The two ends share their high bits, so that the answer is seldom 0."""
    width = random.randint(1, 31)
    end = random.getrandbits(width)
    return sorted([end, end ^ random.getrandbits(random.randint(1, width))])


def cases(random: Random) -> Inputs:
    yield from ([left, 2**31 - 1] for left in (2**30 - 1, 2**30, 2**31 - 2, 2**31 - 1))
