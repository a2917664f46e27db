"""In s, a number and a text in square brackets stand for that many copies of the text, which
may hold more of the same. Return s with all of them written out.
"""

import re

from reference.kit import Input, Inputs, OutOfReach, Random

NUMBER = 394
TITLE = "Decode String"
PROTOTYPE = "char* decodeString(char* s)"
EXAMPLES = """
Input: s = "x2[ab]y"
Output: "xababy"
Input: s = "2[p3[q]]10[z]"
Output: "pqqqpqqqzzzzzzzzzz"
"""
CONSTRAINTS = """
1 <= s.length <= 30
s consists of lowercase English letters, digits, '[' and ']'.
Every number is from 1 to 300 and comes before a '[', and every '[' comes after a number.
The brackets match, and no pair is empty.
Written out, s has at most 10^5 letters.
"""
INNERMOST = re.compile(r"(?<!\d)([1-9]\d*)\[([a-z]+)\]")


class Solution:
    def decodeString(self, s: str) -> str:
        while "[" in s and (group := INNERMOST.search(s)):
            if int(group[1]) > 300 or len(s) > 10**5:
                break
            s = s[:group.start()] + int(group[1]) * group[2] + s[group.end():]
        if not s.isalpha() or len(s) > 10**5:
            raise OutOfReach("s does not keep the Constraints")
        return s


def valid(s: str) -> bool:
    try:
        return bool(Solution().decodeString(s))
    except OutOfReach:
        return False


def draw(random: Random, size: int) -> Input:
    """Each step puts a letter or a group at some place that is not inside a number."""
    pieces: list[str] = []
    for _ in range(min(size // 2 + 1, 8)):
        count = random.choice([1, 2, 2, 3, random.randint(4, 20)])
        letter, at = random.choice("abcz"), random.randint(0, len(pieces))
        pieces[at:at] = random.choice([[letter], [f"{count}[", letter, "]"]])
    return ["".join(pieces)]


def cases(random: Random) -> Inputs:
    yield from (["100[100[10[z]]]"], ["a300[b109[cde]]f"], ["2[" * 9 + "abc" + "]" * 9])
