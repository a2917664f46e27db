"""Return the shortest unbroken stretch of s that has every letter of t, at least as often as t
has it, or "" if there is none. Capital and small letters differ.
"""

from collections import Counter
from string import ascii_letters

from reference.kit import Input, Inputs, Random, text

NUMBER = 76
TITLE = "Minimum Window Substring"
PROTOTYPE = "char* minWindow(char* s, char* t)"
EXAMPLES = """
Input: s = "tomatoSoup", t = "oot"
Output: "toSo"
Input: s = "Bob", t = "bb"
Output: ""
"""
CONSTRAINTS = """
1 <= s.length, t.length <= 10^5
s and t consist of uppercase and lowercase English letters.
Only one answer is right.
"""


def shortest_windows(s: str, t: str) -> list[slice]:
    needed = dict.fromkeys(s, 0) | Counter(t)
    missing, start, shortest = len(t), 0, len(s)
    windows: list[slice] = []
    for end, letter in enumerate(s, 1):
        needed[letter] -= 1
        if needed[letter] >= 0:
            missing -= 1
        if missing == 0:
            while needed[s[start]] < 0:
                needed[s[start]] += 1
                start += 1
            if end - start < shortest:
                shortest, windows = end - start, []
            if end - start == shortest:
                windows.append(slice(start, end))
    return windows


class Solution:
    def minWindow(self, s: str, t: str) -> str:
        windows = shortest_windows(s, t)
        return s[windows[0]] if windows else ""


def valid(s: str, t: str) -> bool:
    """Even two windows with the same text count as two answers, which is quicker to check."""
    return len(shortest_windows(s, t)) <= 1


def draw(random: Random, size: int) -> Input:
    s = text(random, 2 * size, random.choice(["aA", "abz", "abzAZ", ascii_letters]))
    return [s, "".join(random.sample(s, random.randint(1, size)))]


def cases(random: Random) -> Inputs:
    yield ["a" * 99_999 + "b", "b" + "a" * 40_000]  # from every start, the end is far away
    yield ["x" + "a" * 99_998 + "y", "yx"]
