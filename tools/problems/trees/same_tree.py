"""Say whether the trees p and q have the same shape, with equal values in matching places.
"""

from reference.kit import Inputs, Random, TreeNode, ints, tree, tree_values

NUMBER = 100
TITLE = "Same Tree"
PROTOTYPE = "bool isSameTree(struct TreeNode* p, struct TreeNode* q)"
EXAMPLES = """
Input: p = [4,7,null,5], q = [4,7,null,5]
Output: true
Input: p = [6,6], q = [6,null,6]
Output: false
"""
CONSTRAINTS = """
The number of nodes in both trees is in the range [0, 100].
-10^4 <= Node.val <= 10^4
"""


class Solution:
    def isSameTree(self, p: TreeNode | None, q: TreeNode | None) -> bool:
        return tree_values(p) == tree_values(q)


def cases(random: Random) -> Inputs:
    yield [[], []]
    yield [[0], []]
    yield [[], [0]]
    yield [[0, -1], [0]]
    yield [[1, 12, 3], [1, 1, 23]]  # alike as text without separators
    for size in [*ints(random, 60, 1, 9), 100, 100]:
        limit = random.choice([0, 2, 10_000])
        values = ints(random, size, -limit, limit)
        first = tree(random, values)
        yield [first, first]
        yield [first, tree(random, values)]  # alike when read from left to right
        changed = list(first)
        changed[random.choice([at for at, value in enumerate(first) if value is not None])] = 7
        yield [first, changed]
