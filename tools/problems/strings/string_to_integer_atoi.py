"""Read an integer from the start of s: skip any spaces, take one '+' or '-' if it is there, and
then take digits for as long as they last. Return 0 if there are none, and the nearest int if
the number does not fit in one.
"""

import re

from reference.kit import Input, Random, text

NUMBER = 8
TITLE = "String to Integer (atoi)"
PROTOTYPE = "int myAtoi(char* s)"
EXAMPLES = """
Input: s = "  -0071kg"
Output: -71
Input: s = "+ 5"
Output: 0
Input: s = "3000000000.5"
Output: 2147483647
"""
CONSTRAINTS = """
0 <= s.length <= 200
s consists of English letters, digits, ' ', '+', '-' and '.'.
"""


class Solution:
    def myAtoi(self, s: str) -> int:
        number = re.match(r" *([-+]?\d+)", s)
        return max(-(2**31), min(int(number[1]), 2**31 - 1)) if number else 0


def draw(random: Random, size: int) -> Input:
    near_limit = random.choice([2**31, 2**31, 2**32, 2**63, 2**64]) + random.randint(-10, 10)
    digits = random.choice([str(near_limit), text(random, size, "0123456789")])
    spaces, zeros = (each * random.choice([0, 0, 1, size]) for each in " 0")
    sign = random.choice(["", "", "-", "-", "+", text(random, 2, "+- .a")])
    return [(spaces + sign + zeros + digits + text(random, random.randint(0, 3), " +-.e7"))[:200]]
