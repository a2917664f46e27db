"""flowerbed is a row of plots, with 1 for a flower and 0 for none. Say whether n more flowers fit
in, if no two flowers may stand side by side.
"""

from reference.kit import Input, Inputs, Random, text

NUMBER = 605
TITLE = "Can Place Flowers"
PROTOTYPE = "bool canPlaceFlowers(int* flowerbed, int flowerbedSize, int n)"
EXAMPLES = """
Input: flowerbed = [0,0,1,0,0,0,0], n = 3
Output: true
Input: flowerbed = [0,1,0,0,1], n = 1
Output: false
"""
CONSTRAINTS = """
1 <= flowerbed.length <= 2 * 10^4
flowerbed[i] is 0 or 1.
No two flowers in flowerbed stand side by side.
0 <= n <= flowerbed.length
"""


def room(flowerbed: list[int]) -> int:
    gaps = bytes([0, *flowerbed, 0]).split(b"\1")
    return sum((len(gap) - 1) // 2 for gap in gaps)


class Solution:
    def canPlaceFlowers(self, flowerbed: list[int], n: int) -> bool:
        return n <= room(flowerbed)


def valid(flowerbed: list[int], n: int) -> bool:
    return (1, 1) not in zip(flowerbed, flowerbed[1:])


def draw(random: Random, size: int) -> Input:
    flowerbed = [int(plot) for plot in text(random, size + 6, ["0", "0", "10"])[:-1]]
    return [flowerbed, room(flowerbed) + random.randrange(2)]


def cases(random: Random) -> Inputs:
    yield from ([[0] * 20_000, n] for n in (10_000, 10_001))
