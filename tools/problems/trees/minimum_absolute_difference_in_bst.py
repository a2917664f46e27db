"""Return the smallest gap between the values of two nodes of this binary search tree."""

from reference.kit import Inputs, Random, TreeNode, tree, tree_places

NUMBER = 530
TITLE = "Minimum Absolute Difference in BST"
PROTOTYPE = "int getMinimumDifference(struct TreeNode* root)"
EXAMPLES = """
Input: root = [20,8,35,null,17,29]
Output: 3
Input: root = [6,null,50]
Output: 44
"""
CONSTRAINTS = """
The number of nodes in the tree is in the range [2, 10^4].
0 <= Node.val <= 10^5
root is a binary search tree.
"""


class Solution:
    def getMinimumDifference(self, root: TreeNode) -> int:
        values = sorted(node.val for node in tree_places(root) if node)
        return min(larger - smaller for smaller, larger in zip(values, values[1:]))


def cases(random: Random) -> Inputs:
    yield [[0, None, 100_000]]
    yield [tree(random, [*range(0, 99_990, 10), 99_987])]  # only the last gap is smaller
