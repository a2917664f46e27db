"""Say whether s turns into t when each kind of character is replaced by one kind, everywhere. A
character may stay itself, but two different ones may not become the same.
"""

from reference.kit import Input, Inputs, Random, shuffled, text

NUMBER = 205
TITLE = "Isomorphic Strings"
PROTOTYPE = "bool isIsomorphic(char* s, char* t)"
EXAMPLES = """
Input: s = "noon", t = "deed"
Output: true
Input: s = "A1b", t = "x x"
Output: false
"""
CONSTRAINTS = """
1 <= s.length <= 5 * 10^4
t.length == s.length
s and t consist of ASCII characters.
"""
CHARACTERS = [chr(code) for code in range(32, 127)]


class Solution:
    def isIsomorphic(self, s: str, t: str) -> bool:
        return len(set(s)) == len(set(t)) == len(set(zip(s, t)))


def draw(random: Random, size: int) -> Input:
    """A matching pair, of which one character may then be changed."""
    kinds = random.sample(CHARACTERS, min(size // 2 + 2, len(CHARACTERS)))
    s = text(random, size, kinds)
    t = list(s.translate(dict(zip(map(ord, kinds), shuffled(random, kinds)))))
    t[random.randrange(size)] = random.choice(kinds)
    return shuffled(random, [s, "".join(t)])


def cases(random: Random) -> Inputs:
    yield ["a" + "c" * 255 + "ba", "a" + "c" * 255 + "bb"]  # places 256 apart look alike in a char
    yield ["c" * 49_998 + "ab", "d" * 49_998 + "aa"]
