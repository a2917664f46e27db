"""Each '*' in s may stand for '(', for ')' or for nothing. Say whether they can be chosen
so that the brackets balance: every '(' pairs off with a later ')', and none of either is
left over.
"""

from reference.kit import Inputs, Random

NUMBER = 678
TITLE = "Valid Parenthesis String"
PROTOTYPE = "bool checkValidString(char* s)"
EXAMPLES = """
Input: s = "((*)*"
Output: true
Input: s = "*)*("
Output: false
"""
CONSTRAINTS = """
1 <= s.length <= 100
s[i] is '(', ')' or '*'.
"""


class Solution:
    def checkValidString(self, s: str) -> bool:
        fewest = most = 0  # how many brackets can be open
        for symbol in s:
            fewest = fewest + 1 if symbol == "(" else max(fewest - 1, 0)
            most += -1 if symbol == ")" else 1
            if most < 0:
                return False
        return fewest == 0


def cases(random: Random) -> Inputs:
    yield from (["(" * 50 + "*" * 50], ["*" * 49 + ")" * 51])
    yield ["*" * 98 + "(("]  # too slow for trying every choice
