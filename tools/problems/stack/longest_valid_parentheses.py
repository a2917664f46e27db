"""Return the length of the longest stretch of s in which every '(' is closed by a later ')',
and every ')' closes one.
"""

from reference.kit import Input, Inputs, Random, text

NUMBER = 32
TITLE = "Longest Valid Parentheses"
PROTOTYPE = "int longestValidParentheses(char* s)"
EXAMPLES = """
Input: s = "())(()())("
Output: 6
Input: s = ")("
Output: 0
"""
CONSTRAINTS = """
0 <= s.length <= 3 * 10^4
s[i] is '(' or ')'.
"""


class Solution:
    def longestValidParentheses(self, s: str) -> int:
        unmatched, best = [-1], 0
        for index, bracket in enumerate(s):
            if bracket == ")" and unmatched[-1] >= 0 and s[unmatched[-1]] == "(":
                unmatched.pop()
                best = max(best, index - unmatched[-1])
            else:
                unmatched.append(index)
        return best


def draw(random: Random, size: int) -> Input:
    return [text(random, size + 8, "()")]


def cases(random: Random) -> Inputs:
    yield ["(" * 15_000 + ")" * 15_000]
    yield ["(" + "()" * 14_999]
