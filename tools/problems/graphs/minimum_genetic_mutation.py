"""A step changes one letter of a gene, and must give a gene that is in bank. Return the fewest
steps that turn startGene into endGene, or -1 if none do. startGene need not be in bank, and
takes 0 steps to reach.
"""

from reference.kit import Input, Inputs, Random, distinct, shuffled, text

NUMBER = 433
TITLE = "Minimum Genetic Mutation"
PROTOTYPE = "int minMutation(char* startGene, char* endGene, char** bank, int bankSize)"
EXAMPLES = """
Input: startGene = "GATTACAG", endGene = "CATTACAT", bank = ["CATTACAT","GATTACAT","GATTACAA"]
Output: 2
Input: startGene = "TTTTCCCC", endGene = "TTTTCCGG", bank = ["TTTTCCGG"]
Output: -1
"""
CONSTRAINTS = """
0 <= bank.length <= 10
startGene.length == endGene.length == bank[i].length == 8
startGene, endGene and bank[i] consist of 'A', 'C', 'G' and 'T'.
"""


class Solution:
    def minMutation(self, startGene: str, endGene: str, bank: list[str]) -> int:
        pending, unseen = [(startGene, 0)], set(bank)
        for gene, steps in pending:
            if gene == endGene:
                return steps
            near = {other for other in unseen if sum(map(str.__ne__, gene, other)) == 1}
            unseen -= near
            pending += [(other, steps + 1) for other in near]
        return -1


def draw(random: Random, size: int) -> Input:
    """A walk, which crosses itself if few places change, and may have lost a gene."""
    walk = [text(random, 8, "ACGT")]
    places = distinct(random, random.choice([2, 3, 8]), 0, 7)
    for place in random.choices(places, k=min(size, 10)):
        gene = walk[-1]
        letter = random.choice("ACGT".replace(gene[place], ""))
        walk.append(gene[:place] + letter + gene[place + 1:])
    bank = shuffled(random, dict.fromkeys(walk[1:]))
    return [walk[0], walk[-1], bank[random.choice([0, 0, 1]):]]


def cases(random: Random) -> Inputs:
    longest = ["C" * count + "A" * (8 - count) for count in range(1, 9)] + ["CGCCCCCC", "CGGCCCCC"]
    yield ["AAAAAAAA", longest[-1], longest[::-1]]
