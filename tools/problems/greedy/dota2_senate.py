"""Each letter is a senator, of the party Radiant (R) or Dire (D). They take turns from left to
right, round after round. On a turn, a senator who is still in puts one other out for good. All
play as well as they can. Return "Radiant" or "Dire": the party that is left in the end.
"""

from collections import deque

from reference.kit import Input, Inputs, Random, text

NUMBER = 649
TITLE = "Dota2 Senate"
PROTOTYPE = "char* predictPartyVictory(char* senate)"
EXAMPLES = """
Input: senate = "DDRRR"
Output: "Dire"
Input: senate = "DRRDR"
Output: "Radiant"
"""
CONSTRAINTS = """
1 <= senate.length <= 10^4
senate[i] is 'R' or 'D'.
"""


class Solution:
    def predictPartyVictory(self, senate: str) -> str:
        radiant = deque(turn for turn, party in enumerate(senate) if party == "R")
        dire = deque(turn for turn, party in enumerate(senate) if party == "D")
        while radiant and dire:
            first, second = (radiant, dire) if radiant[0] < dire[0] else (dire, radiant)
            second.popleft()
            first.append(first.popleft() + len(senate))
        return "Radiant" if radiant else "Dire"


def draw(random: Random, size: int) -> Input:
    return [text(random, size + 8, "RD")]


def cases(random: Random) -> Inputs:
    # Going first is worth so much that the winner changes between these two.
    yield from (["D" * count + "R" * (10_000 - count)] for count in (3819, 3820))
