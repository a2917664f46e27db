"""Say whether the trees p and q have the same shape, with equal values in matching places.
"""

from reference.kit import Input, Inputs, Random, TreeNode, ints, tree, tree_values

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


def draw(random: Random, size: int) -> Input:
    """Alike when read from left to right, and often in shape too."""
    values = ints(random, min(size, 100), 0, random.choice([0, 2, 10_000]))
    first = tree(random, values)
    return [first, random.choice([first, tree(random, values)])]


def cases(random: Random) -> Inputs:
    yield [[1, 12, 3], [1, 1, 23]]  # alike as text without separators
