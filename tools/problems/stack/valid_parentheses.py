"""Say whether the brackets in s are properly nested: each closing bracket matches, in kind,
the latest one that is still open, and none is open at the end.
"""

from itertools import product

from reference.kit import Inputs, Random, text

NUMBER = 20
TITLE = "Valid Parentheses"
PROTOTYPE = "bool isValid(char* s)"
NAMESAKES = [591, 1003, 3136]
TWINS = [1003]
EXAMPLES = """
Input: s = "{[]()}"
Output: true
Input: s = "[{]}"
Output: false
Input: s = "(()"
Output: false
"""
CONSTRAINTS = """
1 <= s.length <= 10^4
s consists of parentheses only '()[]{}'.
"""
CLOSER = {"(": ")", "[": "]", "{": "}"}


class Solution:
    def isValid(self, s: str) -> bool:
        awaited = []
        for bracket in s:
            if bracket in CLOSER:
                awaited.append(CLOSER[bracket])
            elif not awaited or awaited.pop() != bracket:
                return False
        return not awaited


def nested(random: Random, pairs: int) -> str:
    s = ""
    for pair in random.choices(["()", "[]", "{}"], k=pairs):
        place = random.randint(0, len(s))
        s = s[:place] + pair + s[place:]
    return s


def cases(random: Random) -> Inputs:
    for length in (1, 2):
        yield from (["".join(brackets)] for brackets in product("()[]{}", repeat=length))
    for _ in range(50):
        s = nested(random, random.randint(2, 8))
        at = random.randrange(len(s) - 1)
        yield [s]
        yield [s[:at] + s[at + 1] + s[at] + s[at + 2:]]
        yield [s[:at] + text(random, random.randrange(3), "()[]{}") + s[at + 1:]]
    opening = text(random, 5000, "([{")
    yield [opening + "".join(CLOSER[bracket] for bracket in reversed(opening))]
    yield [opening * 2]
    yield [nested(random, 5000)]
