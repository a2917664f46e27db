"""Return the value of s, a calculation of whole numbers with +, - and parentheses. A - may also
stand at the start of s or after a '(', where it negates what follows. Spaces mean nothing.
"""

import re
from itertools import accumulate

from reference.kit import Input, Inputs, Random

NUMBER = 224
TITLE = "Basic Calculator"
PROTOTYPE = "int calculate(char* s)"
NAMESAKES = [227]
TWINS = [227]
EXAMPLES = """
Input: s = "12 - (3 + 4)"
Output: 5
Input: s = "-(8-(-2))+ 1 "
Output: -9
"""
CONSTRAINTS = """
1 <= s.length <= 3 * 10^5
s consists of digits, '+', '-', '(', ')' and ' '.
s is a well-formed calculation, in which a + always has two operands.
Every number and every intermediate result fits in an int.
"""
# A term is a number with the parentheses that open before it and close after it.
TERM = r" *(\( *(- *)?)*(0|[1-9]\d{0,9}) *(\) *)*"


class Solution:
    def calculate(self, s: str) -> int:
        total, sign, outer_signs = 0, 1, [1]
        for token in re.findall(r"\d+|\S", s):
            if token in "+-":
                sign = outer_signs[-1] if token == "+" else -outer_signs[-1]
            elif token == "(":
                outer_signs.append(sign)
            elif token == ")":
                outer_signs.pop()
            else:
                total += sign * int(token)
        return total


def valid(s: str) -> bool:
    if not re.fullmatch(f"( *-)?{TERM}([-+]{TERM})*", s):
        return False
    depths = [0, *accumulate(1 if each == "(" else -1 for each in re.findall("[()]", s))]
    # With this sum, the results fit in whatever order a solution works.
    return min(depths) == depths[-1] == 0 and sum(map(int, re.findall(r"\d+", s))) < 2**31


def calculation(random: Random, count: int, largest: int) -> str:
    """It has `count` numbers, and no leading minus."""
    if count == 1:
        inner = str(random.randint(0, largest))
    else:
        split = random.randrange(1, count)
        parts = [calculation(random, each, largest) for each in (split, count - split)]
        inner = random.choice("+-").join(parts)
    return random.choice(["{}", "{}", "{}", " {}", "{} ", "({})", "({})", "(-{})"]).format(inner)


def draw(random: Random, size: int) -> Input:
    count = (size + 1) // 2
    largest = random.choice([9, 9, 200, (2**31 - 1) // count])
    return [random.choice(["", "", "-", " - "]) + calculation(random, count, largest)]


def cases(random: Random) -> Inputs:
    yield from (["2147483647"], ["-2147483647"], ["1-(2147483646)"])
    yield from ([opening * 10_000 + "7" + ")" * 10_000] for opening in ("(", "1-("))
    yield ["9+8-" * 74_999 + "1234"]
