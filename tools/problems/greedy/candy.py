"""Children stand in a row, each with a rating. Every child gets at least one sweet, and a child
who is rated above a neighbour gets more than that neighbour. Return the fewest sweets that do.
"""

from reference.kit import Inputs, Random

NUMBER = 135
TITLE = "Candy"
PROTOTYPE = "int candy(int* ratings, int ratingsSize)"
EXAMPLES = """
Input: ratings = [3,8,6,4,9]
Output: 9
Input: ratings = [7,7,2]
Output: 4
"""
CONSTRAINTS = """
1 <= ratings.length <= 2 * 10^4
0 <= ratings[i] <= 2 * 10^4
"""


def climbs(ratings: list[int]) -> list[int]:
    """The length of the rising run that ends at each place."""
    lengths = [1]
    for before, after in zip(ratings, ratings[1:]):
        lengths.append(lengths[-1] + 1 if after > before else 1)
    return lengths


class Solution:
    def candy(self, ratings: list[int]) -> int:
        return sum(max(pair) for pair in zip(climbs(ratings), reversed(climbs(ratings[::-1]))))


def cases(random: Random) -> Inputs:
    for up in range(1, 7):  # the longer slope decides what the top gets
        for down in range(1, 7):
            yield [[*range(9 - up, 9), *range(9, 9 - down, -1)] * 2]
    yield [list(range(20_000, 0, -1))]
