"""a and b are numbers written in base 2. Return their sum, written in the same way."""

from reference.kit import Inputs, Random

NUMBER = 67
TITLE = "Add Binary"
PROTOTYPE = "char* addBinary(char* a, char* b)"
EXAMPLES = """
Input: a = "110", b = "11"
Output: "1001"
Input: a = "0", b = "10"
Output: "10"
"""
CONSTRAINTS = """
1 <= a.length, b.length <= 10^4
a and b consist of '0' and '1'.
a and b have no leading zeros, except for zero itself.
"""


class Solution:
    def addBinary(self, a: str, b: str) -> str:
        return f"{int(a, 2) + int(b, 2):b}"


def cases(random: Random) -> Inputs:
    yield ["0", "0"]
    for length in (31, 32, 63, 64, 128, 10_000):  # the carry runs all the way
        yield ["1" * length, "1"]
    yield ["1" * 10_000, "1" * 10_000]
