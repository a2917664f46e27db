"""On a phone's keys, 2 stands for one of abc, 3 for def, 4 for ghi, 5 for jkl, 6 for mno, 7
for pqrs, 8 for tuv and 9 for wxyz. Return every string that digits can stand for, in any
order. If digits is empty, return no strings.
"""

from itertools import product

NUMBER = 17
TITLE = "Letter Combinations of a Phone Number"
PROTOTYPE = "char** letterCombinations(char* digits, int* returnSize)"
ORDER = "any-order"
EXAMPLES = """
Input: digits = "7"
Output: ["p","q","r","s"]
Input: digits = "84"
Output: ["tg","th","ti","ug","uh","ui","vg","vh","vi"]
"""
CONSTRAINTS = """
0 <= digits.length <= 4
digits[i] is '2', '3', '4', '5', '6', '7', '8' or '9'.
"""

KEYS = dict(zip("23456789", "abc def ghi jkl mno pqrs tuv wxyz".split()))


class Solution:
    def letterCombinations(self, digits: str) -> list[str]:
        if not digits:
            return []
        return ["".join(letters) for letters in product(*(KEYS[digit] for digit in digits))]
