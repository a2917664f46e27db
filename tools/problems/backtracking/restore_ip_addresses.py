"""Return every way to put three dots into s so that it becomes four numbers from 0 to 255, in
any order. No number but 0 itself may start with a zero.
"""

from reference.kit import Input, Inputs, Random, text

NUMBER = 93
TITLE = "Restore IP Addresses"
PROTOTYPE = "char** restoreIpAddresses(char* s, int* returnSize)"
EXAMPLES = """
Input: s = "17205"
Output: ["1.7.20.5","1.72.0.5","17.2.0.5"]
Input: s = "808"
Output: []
"""
CONSTRAINTS = """
1 <= s.length <= 20
s consists of digits.
"""
ORDER = "any-order"
NUMBERS = set(map(str, range(256)))


def splits(s: str, count: int) -> list[str]:
    if count == 1:
        return [s] if s in NUMBERS else []
    ends = [end for end in (1, 2, 3) if s[:end] in NUMBERS]
    return [f"{s[:end]}.{rest}" for end in ends for rest in splits(s[end:], count - 1)]


class Solution:
    def restoreIpAddresses(self, s: str) -> list[str]:
        return splits(s, 4)


def draw(random: Random, size: int) -> Input:
    return [text(random, 4, ["0", "1", "9", "01", "25", "99", "100", "199", "249", "255", "256"])]


def cases(random: Random) -> Inputs:
    yield from (["1" * length] for length in range(1, 21))  # 8 digits give the most answers
