"""A spell works with a potion if their two strengths, multiplied, come to success or more.
Return, for each spell in turn, how many of the potions it works with.
"""

from bisect import bisect_left

from reference.kit import Input, Random, ints

NUMBER = 2300
TITLE = "Successful Pairs of Spells and Potions"
PROTOTYPE = (
    "int* successfulPairs(int* spells, int spellsSize, int* potions, int potionsSize, "
    "long long success, int* returnSize)"
)
EXAMPLES = """
Input: spells = [4,1,6], potions = [7,2,3,3], success = 12
Output: [3,0,4]
Input: spells = [100000], potions = [99999,100000], success = 10000000000
Output: [1]
"""
CONSTRAINTS = """
1 <= spells.length, potions.length <= 10^5
1 <= spells[i], potions[i] <= 10^5
1 <= success <= 10^10
"""


class Solution:
    def successfulPairs(self, spells: list[int], potions: list[int], success: int) -> list[int]:
        potions.sort()
        return [len(potions) - bisect_left(potions, -(-success // spell)) for spell in spells]


def draw(random: Random, size: int) -> Input:
    """success is at one of the products, or next to it."""
    most, highest = min(size, 100_000), random.choice([4, 20, 100_000])
    spells, potions = (ints(random, random.randint(1, most), 1, highest) for _ in range(2))
    return [spells, potions, random.choice(spells) * random.choice(potions) + random.randint(-1, 1)]
