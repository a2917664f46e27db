"""Say whether all the cards in hand can be dealt into groups of groupSize cards, so that
the values in each group are consecutive, like 6, 7, 8.
"""

from collections import Counter

from reference.kit import Inputs, Random, ints, shuffled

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


def cases(random: Random) -> Inputs:
    for _ in range(100):
        size = random.randint(1, 4)
        hand = straights(random, ints(random, random.randint(1, 4), 0, 6), size)
        yield [hand, size]
        yield [[random.randint(0, 8), *hand[1:]], size]
    yield from ([[1, 2, 3], 2], [[1, 1, 3, 3], 2], [[0, 2, 4], 3], [[0, 10**9], 2])
    yield [straights(random, [10**9 - 9_999], 10_000), 10_000]
    yield [straights(random, ints(random, 2_000, 0, 10**9 - 4), 5), 5]
    yield [straights(random, ints(random, 99, 0, 50), 100) + [500] * 100, 100]
