"""Say whether the tree is a binary search tree: each node's value is above all the values
in its left subtree and below all those in its right subtree. Equal values break the rule.
"""

from reference.kit import Input, Random, TreeNode, distinct, tree

NUMBER = 98
TITLE = "Validate Binary Search Tree"
PROTOTYPE = "bool isValidBST(struct TreeNode* root)"
EXAMPLES = """
Input: root = [8,3,12,null,5]
Output: true
Input: root = [8,3,12,null,9]
Output: false
"""
CONSTRAINTS = """
The number of nodes in the tree is in the range [1, 10^4].
-2^31 <= Node.val <= 2^31 - 1
"""


class Solution:
    def isValidBST(self, root: TreeNode | None) -> bool:
        pending = [(root, -2**31 - 1, 2**31)]
        for node, low, high in pending:
            if node:
                if not low < node.val < high:
                    return False
                pending += [(node.left, low, node.val), (node.right, node.val, high)]
        return True


def draw(random: Random, size: int) -> Input:
    """Two neighbours in value, which are often far apart in the tree, may be out of order."""
    values, at = sorted(distinct(random, size + 1, -size, size)), random.randrange(size)
    values[at:at + 2] = random.choices(values[at:at + 2], k=2)
    return [tree(random, values)]
