"""Return the value of the Roman numeral s. I, V, X, L, C, D and M are worth 1, 5, 10, 50, 100,
500 and 1000. The letters add up, except that the first one of IV, IX, XL, XC, CD and CM is
subtracted.
"""

import re

from reference.kit import Input, Inputs, Random

NUMBER = 13
TITLE = "Roman to Integer"
PROTOTYPE = "int romanToInt(char* s)"
EXAMPLES = """
Input: s = "CLXII"
Output: 162
Input: s = "MMCDXCIX"
Output: 2499
"""
CONSTRAINTS = """
1 <= s.length <= 15
s consists of 'I', 'V', 'X', 'L', 'C', 'D' and 'M'.
s is the usual Roman numeral of a number from 1 to 3999.
"""
WORTH = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100, "D": 500, "M": 1000}
UNITS = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"]


class Solution:
    def romanToInt(self, s: str) -> int:
        values = [WORTH[letter] for letter in s]
        return sum(-a if a < b else a for a, b in zip(values, [*values[1:], 0]))


def valid(s: str) -> bool:
    return bool(re.fullmatch("M{0,3}(C[MD]|D?C{0,3})(X[CL]|L?X{0,3})(I[XV]|V?I{0,3})", s))


def draw(random: Random, size: int) -> Input:
    places = [str.maketrans("IVX", letters) for letters in ("CDM", "XLC", "IVX")]
    digits = [random.choice(UNITS).translate(place) for place in places]
    return ["M" * random.randint(0, 3) + "".join(digits) or "I"]


def cases(random: Random) -> Inputs:
    yield from (["MMMDCCCLXXXVIII"], ["MMMCMXCIX"])  # the longest, and the largest
