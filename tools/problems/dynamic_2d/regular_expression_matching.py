"""Say whether the pattern p matches the whole of s. In p, a letter matches itself and '.'
matches any one letter. Either may be followed by '*', and then it matches any number of
times in a row, even none.
"""

from reference.kit import Input, Inputs, Random, text

NUMBER = 10
TITLE = "Regular Expression Matching"
PROTOTYPE = "bool isMatch(char* s, char* p)"
NAMESAKES = [44]
TWINS = [44]
EXAMPLES = """
Input: s = "book", p = "bo*x*."
Output: true
Input: s = "books", p = ".*k"
Output: false
"""
CONSTRAINTS = """
1 <= s.length <= 20
1 <= p.length <= 20
s consists of lowercase English letters.
p consists of lowercase English letters, '.', and '*'.
Every '*' in p comes straight after a letter or a '.'.
"""


class Solution:
    def isMatch(self, s: str, p: str) -> bool:
        ends = {0}  # the lengths of s that the pattern so far can match
        for symbol, following in zip(p, p[1:] + " "):
            fitting = [index for index, letter in enumerate(s) if symbol in (letter, ".")]
            if following == "*":
                for index in fitting:
                    if index in ends:
                        ends.add(index + 1)
            elif symbol != "*":
                ends = {index + 1 for index in fitting if index in ends}
        return len(s) in ends


def valid(s: str, p: str) -> bool:
    return not p.startswith("*") and "**" not in p


def draw(random: Random, size: int) -> Input:
    """A pattern and a text that it matches, perhaps with one more letter."""
    parts = random.choices(["a", "b", "c", ".", "a*", "b*", "c*", ".*"], k=min(size, 7))
    s = ""
    for part in parts:
        s += text(random, random.randint(0, 3) if "*" in part else 1, part[0].replace(".", "abc"))
    cut = random.randint(0, len(s))
    return [s[:cut] + text(random, random.randint(0, 1), "abc") + s[cut:], "".join(parts)]


def cases(random: Random) -> Inputs:
    yield from (["z" * 20, "." * 20], ["z", "z*" * 10])
    yield ["a" * 13 + "b", "a*" * 9 + "c"]  # plain recursion is accepted, so no longer than this
