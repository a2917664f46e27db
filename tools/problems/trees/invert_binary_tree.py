"""Turn the tree into its mirror image, so that every node's left and right children change
places, and return the root.
"""

from reference.kit import TreeNode, tree_places

NUMBER = 226
TITLE = "Invert Binary Tree"
PROTOTYPE = "struct TreeNode* invertTree(struct TreeNode* root)"
EXAMPLES = """
Input: root = [5,3,8,1,null,6,9]
Output: [5,8,3,9,6,null,1]
Input: root = [7,4]
Output: [7,null,4]
"""
CONSTRAINTS = """
The number of nodes in the tree is in the range [0, 100].
-100 <= Node.val <= 100
"""


class Solution:
    def invertTree(self, root: TreeNode | None) -> TreeNode | None:
        for node in filter(None, tree_places(root)):
            node.left, node.right = node.right, node.left
        return root
