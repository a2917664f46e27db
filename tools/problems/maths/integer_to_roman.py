"""Return num as a Roman numeral. The letters are I = 1, V = 5, X = 10, L = 50, C = 100, D = 500
and M = 1000. Each decimal digit is written by itself, the thousands first, with its larger
letters first. A 4 or a 9 is a pair instead: IV, IX, XL, XC, CD or CM.
"""

NUMBER = 12
TITLE = "Integer to Roman"
PROTOTYPE = "char* intToRoman(int num)"
EXAMPLES = """
Input: num = 2026
Output: "MMXXVI"
Input: num = 499
Output: "CDXCIX"
"""
CONSTRAINTS = """
1 <= num <= 3999
"""
DIGITS = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"]
TEN_TIMES = str.maketrans("IVXLC", "XLCDM")


class Solution:
    def intToRoman(self, num: int) -> str:
        numeral = ""
        for digit in str(num):
            numeral = numeral.translate(TEN_TIMES) + DIGITS[int(digit)]
        return numeral
