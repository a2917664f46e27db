"""Relink the tree, in place, into a chain in preorder: a node, then its left subtree, then its
right one. In the chain, right leads to the next node and left is always NULL.
"""

from reference.kit import TreeNode

NUMBER = 114
TITLE = "Flatten Binary Tree to Linked List"
PROTOTYPE = "void flatten(struct TreeNode* root)"
EXAMPLES = """
Input: root = [7,3,9,null,5]
Output: [7,null,3,null,5,null,9]
Input: root = []
Output: []
"""
CONSTRAINTS = """
The number of nodes in the tree is in the range [0, 2000].
-100 <= Node.val <= 100
"""


class Solution:
    def flatten(self, root: TreeNode | None) -> None:
        pending = [root] if root else []
        while pending:
            node = pending.pop()
            pending += filter(None, (node.right, node.left))
            node.left, node.right = None, pending[-1] if pending else None
