"""Return the longest string of which both str1 and str2 are a whole number of copies, or "" if
there is none.
"""

from math import gcd

from reference.kit import Input, Random, ints, shuffled, text

NUMBER = 1071
TITLE = "Greatest Common Divisor of Strings"
PROTOTYPE = "char* gcdOfStrings(char* str1, char* str2)"
EXAMPLES = """
Input: str1 = "XYXYXYXY", str2 = "XYXY"
Output: "XYXY"
Input: str1 = "GOGO", str2 = "GOG"
Output: ""
"""
CONSTRAINTS = """
1 <= str1.length, str2.length <= 1000
str1 and str2 consist of uppercase English letters.
"""


class Solution:
    def gcdOfStrings(self, str1: str, str2: str) -> str:
        return str1[:gcd(len(str1), len(str2))] if str1 + str2 == str2 + str1 else ""


def draw(random: Random, size: int) -> Input:
    """Copies of one string, perhaps with a letter changed."""
    unit = text(random, random.randint(1, 3), "ABZ")
    first, second = (unit * count for count in ints(random, 2, 1, min(size, 333)))
    at = random.randrange(len(first))
    changed = first[:at] + random.choice("ABZ") + first[at + 1:]
    return shuffled(random, [random.choice([first, changed]), second])
