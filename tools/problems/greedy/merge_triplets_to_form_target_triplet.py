"""A merge takes two of the triplets and replaces one of them by the greater of their first
values, the greater of their second and the greater of their third. Say whether some number
of merges, perhaps none, can make one of the triplets equal to target.
"""

from reference.kit import Input, Inputs, Random, grid

NUMBER = 1899
TITLE = "Merge Triplets to Form Target Triplet"
PROTOTYPE = (
    "bool mergeTriplets(int** triplets, int tripletsSize, int* tripletsColSize, "
    "int* target, int targetSize)"
)
EXAMPLES = """
Input: triplets = [[4,1,6],[9,3,2],[2,3,5]], target = [4,3,6]
Output: true
Input: triplets = [[4,1,7],[2,3,6]], target = [4,3,6]
Output: false
"""
CONSTRAINTS = """
1 <= triplets.length <= 10^5
triplets[i].length == 3
target.length == 3
1 <= triplets[i][j] <= 1000
1 <= target[i] <= 1000
"""


class Solution:
    def mergeTriplets(self, triplets: list[list[int]], target: list[int]) -> bool:
        x, y, z = target
        usable = [each for each in triplets if each[0] <= x and each[1] <= y and each[2] <= z]
        return all(any(each[i] == target[i] for each in usable) for i in range(3))


def valid(triplets: list[list[int]], target: list[int]) -> bool:
    """Long lists are slow to prepare, so only those with the greatest target get in."""
    return len(triplets) <= 20_000 or min(target) == 1000


def draw(random: Random, size: int) -> Input:
    """Each value of the target is there, but perhaps beside one too great."""
    triplets = grid(random, size, 3, range(1, 5))
    return [triplets, [random.choice(triplets)[i] for i in range(3)]]


def cases(random: Random) -> Inputs:
    needed = [[1000, 1, 1], [1, 1000, 1], [1, 1, 1000]]
    yield [[[index % 999 + 1, 5, 7] for index in range(99_997)] + needed, [1000] * 3]
