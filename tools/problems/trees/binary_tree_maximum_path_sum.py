"""A path runs along the tree's edges from any node to any node, and visits none twice. It
may be a single node, and need not touch the root. Return the largest total that the values
on a path can have.
"""

from reference.kit import TreeNode, tree_places

NUMBER = 124
TITLE = "Binary Tree Maximum Path Sum"
PROTOTYPE = "int maxPathSum(struct TreeNode* root)"
EXAMPLES = """
Input: root = [-8,4,6,null,null,5,7,-2]
Output: 18
Input: root = [-5,-2,-9]
Output: -2
"""
CONSTRAINTS = """
The number of nodes in the tree is in the range [1, 3 * 10^4].
-1000 <= Node.val <= 1000
"""


class Solution:
    def maxPathSum(self, root: TreeNode) -> int:
        gain: dict[TreeNode | None, int] = {None: 0}  # of the best way down, or of not going
        best = root.val
        for node in filter(None, reversed(tree_places(root))):  # children before parents
            left, right = gain[node.left], gain[node.right]
            best = max(best, left + node.val + right)
            gain[node] = max(0, node.val + left, node.val + right)
        return best
