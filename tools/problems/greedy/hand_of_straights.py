"""Say whether all the cards in hand can be dealt into groups of groupSize cards, so that
the values in each group are consecutive, like 6, 7, 8.
"""

from collections import Counter

from reference.kit import Input, Inputs, Random, ints, shuffled

NUMBER = 846
TITLE = "Hand of Straights"
PROTOTYPE = "bool isNStraightHand(int* hand, int handSize, int groupSize)"
EXAMPLES = """
Input: hand = [7,5,6,8,7,6], groupSize = 3
Output: true
Input: hand = [4,5,9,11], groupSize = 2
Output: false
"""
CONSTRAINTS = """
1 <= hand.length <= 10^4
0 <= hand[i] <= 10^9
1 <= groupSize <= hand.length
"""


class Solution:
    def isNStraightHand(self, hand: list[int], groupSize: int) -> bool:
        left = Counter(hand)
        for lowest in sorted(left):
            groups = left[lowest]
            if groups:
                for card in range(lowest, lowest + groupSize):
                    left[card] -= groups
                    if left[card] < 0:
                        return False
        return True


def straights(random: Random, starts: list[int], size: int) -> list[int]:
    return shuffled(random, (start + step for start in starts for step in range(size)))


def draw(random: Random, size: int) -> Input:
    length = random.randint(1, 4)
    hand = straights(random, ints(random, size // length + 1, 0, size), length)
    hand[0] += random.choice([0, 0, 1, 2])
    return [hand, length]


def cases(random: Random) -> Inputs:
    yield [straights(random, [10**9 - 9_999], 10_000), 10_000]
    yield [straights(random, ints(random, 2_000, 0, 10**9 - 4), 5), 5]
