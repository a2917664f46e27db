"""digits holds the decimal digits of a number, the most significant first. Return the
digits of the number that is one greater.
"""

from reference.kit import Inputs, Random

NUMBER = 66
TITLE = "Plus One"
PROTOTYPE = "int* plusOne(int* digits, int digitsSize, int* returnSize)"
EXAMPLES = """
Input: digits = [5,0,9]
Output: [5,1,0]
Input: digits = [9,9]
Output: [1,0,0]
"""
CONSTRAINTS = """
1 <= digits.length <= 100
0 <= digits[i] <= 9
The first digit is not 0, unless it is the only one.
"""


class Solution:
    def plusOne(self, digits: list[int]) -> list[int]:
        number = int("".join(map(str, digits)))
        return [int(digit) for digit in str(number + 1)]


def valid(digits: list[int]) -> bool:
    return digits[0] != 0 or len(digits) == 1


def cases(random: Random) -> Inputs:
    for nines in (10, 20, 98):  # carries that run past what any integer type holds
        yield from ([[9] * nines], [[8] + [9] * nines], [[9, 0] + [9] * nines])
