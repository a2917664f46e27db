"""Someone types searchWord a letter at a time. Return a row for each letter: the products that
start with what has been typed so far, in dictionary order, and only the first three if there
are more.
"""

from reference.kit import Input, Inputs, Random, ints, text

NUMBER = 1268
TITLE = "Search Suggestions System"
PROTOTYPE = (
    "char*** suggestedProducts(char** products, int productsSize, char* searchWord, "
    "int* returnSize, int** returnColumnSizes)"
)
EXAMPLES = """
Input: products = ["tent","tea","toy","ten","bat"], searchWord = "tens"
Output: [["tea","ten","tent"],["tea","ten","tent"],["ten","tent"],[]]
Input: products = ["ink"], searchWord = "on"
Output: [[],[]]
"""
CONSTRAINTS = """
1 <= products.length <= 1000
1 <= products[i].length <= 3000
sum(products[i].length) <= 2 * 10^4
All the strings of products are unique.
1 <= searchWord.length <= 1000
products[i] and searchWord consist of lowercase English letters.
"""


class Solution:
    def suggestedProducts(self, products: list[str], searchWord: str) -> list[list[str]]:
        matches, rows = sorted(products), []
        for at, letter in enumerate(searchWord):
            matches = [name for name in matches if name[at:at + 1] == letter]
            rows.append(matches[:3])
        return rows


def draw(random: Random, size: int) -> Input:
    """Products that part from the word at any point."""
    word = text(random, random.randint(1, min(size, 16)), "abz")
    stems = [word[:length] for length in ints(random, min(size, 1000), 0, len(word))]
    names = [stem + text(random, random.randint(0, 3), "abz") or "m" for stem in stems]
    return [list(dict.fromkeys(names)), word]


def cases(random: Random) -> Inputs:
    word = text(random, 1000, "abz")
    yield [[word, word[:40].ljust(3000, "m"), word[:20]], word]
