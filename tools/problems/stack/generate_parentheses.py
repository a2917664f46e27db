"""Return every balanced string of n opening and n closing round brackets, in any order."""

from reference.kit import OutOfReach

NUMBER = 22
TITLE = "Generate Parentheses"
PROTOTYPE = "char** generateParenthesis(int n, int* returnSize)"
EXAMPLES = """
Input: n = 2
Output: ["(())","()()"]
Input: n = 4
Output: ["(((())))","((()()))","((())())","((()))()","(()(()))","(()()())","(()())()",\
"(())(())","(())()()","()((()))","()(()())","()(())()","()()(())","()()()()"]
"""
CONSTRAINTS = """
1 <= n <= 8
"""
ORDER = "any-order"


class Solution:
    def generateParenthesis(self, n: int) -> list[str]:
        if not 0 <= n <= 12:
            raise OutOfReach("it takes n from 0 to 12")
        by_size = [[""]]
        for _ in range(n):
            halves = zip(by_size, reversed(by_size))
            by_size.append([f"({a}){b}" for inner, rest in halves for a in inner for b in rest])
        return sorted(by_size[n])
