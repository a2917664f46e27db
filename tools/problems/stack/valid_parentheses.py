"""Say whether the brackets in s are properly nested: each closing bracket matches, in kind,
the latest one that is still open, and none is open at the end.
"""

from reference.kit import Input, Inputs, Random, text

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


def draw(random: Random, size: int) -> Input:
    """Well nested, but for two neighbours that may have changed places."""
    s = ""
    for pair in random.choices(["()", "[]", "{}"], k=size):
        place = random.randint(0, len(s))
        s = s[:place] + pair + s[place:]
    at = random.randrange(len(s) - 1)
    return [random.choice([s, s[:at] + s[at + 1] + s[at] + s[at + 2:]])]


def cases(random: Random) -> Inputs:
    opening = text(random, 5000, "([{")
    yield from ([opening * 2], [opening + "".join(map(CLOSER.__getitem__, reversed(opening)))])
