"""Replace each run of equal characters by one of them and then the digits of the run's length. A
run of one gets no digits. Write the result over the front of chars, with constant extra memory,
and return its length. What lies behind it does not matter.
"""

from itertools import groupby

from reference.kit import Input, Inputs, Random

NUMBER = 443
TITLE = "String Compression"
PROTOTYPE = "int compress(char* chars, int charsSize)"
EXAMPLES = """
Input: chars = ["x","x","x","x","7","#","#"]
Output: 5, chars = ["x","4","7","#","2",_,_]
Input: chars = ["Q","z","z","z","z","z","z","z","z","z","z"]
Output: 4, chars = ["Q","z","1","0",_,_,_,_,_,_,_]
"""
CONSTRAINTS = """
1 <= chars.length <= 2000
chars consists of English letters, digits and symbols.
"""


class Solution:
    def compress(self, chars: list[str]) -> int:
        runs = [(character, len(list(run))) for character, run in groupby(chars)]
        chars[:] = "".join(f"{each}{length}" if length > 1 else each for each, length in runs)
        return len(chars)


def draw(random: Random, size: int) -> Input:
    lengths = random.choices([1, 1, 1, 2, 2, 3, 9, 10, 12, 21], k=min(size // 3 + 1, 300))
    return [[each for length in lengths for each in random.choice("abZ12#") * length][:2000]]


def cases(random: Random) -> Inputs:
    yield from ([["a"] * length + ["b"]] for length in (99, 100, 101, 123, 256, 1000, 1234))
