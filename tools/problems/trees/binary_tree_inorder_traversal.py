"""Return the values of the tree, with each node after its left subtree and before its right
one.
"""

from reference.kit import TreeNode

NUMBER = 94
TITLE = "Binary Tree Inorder Traversal"
PROTOTYPE = "int* inorderTraversal(struct TreeNode* root, int* returnSize)"
EXAMPLES = """
Input: root = [6,2,9,null,4,7]
Output: [2,4,6,7,9]
Input: root = [5,8]
Output: [8,5]
"""
CONSTRAINTS = """
The number of nodes in the tree is in the range [0, 100].
-100 <= Node.val <= 100
"""


class Solution:
    def inorderTraversal(self, root: TreeNode | None) -> list[int]:
        if not root:
            return []
        return [*self.inorderTraversal(root.left), root.val, *self.inorderTraversal(root.right)]
