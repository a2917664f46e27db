"""num1 and num2 are whole numbers written in decimal, perhaps too long for any integer
type. Return their product, written the same way, with no 0 in front.
"""

from itertools import product

from reference.kit import Inputs, Random

NUMBER = 43
TITLE = "Multiply Strings"
PROTOTYPE = "char* multiply(char* num1, char* num2)"
EXAMPLES = """
Input: num1 = "38", num2 = "205"
Output: "7790"
Input: num1 = "0", num2 = "74"
Output: "0"
"""
CONSTRAINTS = """
1 <= num1.length, num2.length <= 200
num1 and num2 consist of digits.
Neither begins with 0, unless it is "0".
"""


class Solution:
    def multiply(self, num1: str, num2: str) -> str:
        return str(int(num1) * int(num2))


def valid(num1: str, num2: str) -> bool:
    return all(number == "0" or number[0] != "0" for number in (num1, num2))


def cases(random: Random) -> Inputs:
    return map(list, product(["0", "1", "1" + "0" * 199, "9" * 200], repeat=2))
