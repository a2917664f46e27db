"""Return the values of the tree in preorder: a node, then all of its left subtree, then all of
its right subtree. Try it without recursion too.
"""

from reference.kit import TreeNode

NUMBER = 144
TITLE = "Binary Tree Preorder Traversal"
PROTOTYPE = "int* preorderTraversal(struct TreeNode* root, int* returnSize)"
EXAMPLES = """
Input: root = [6,2,8,1,4,null,5]
Output: [6,2,1,4,8,5]
Input: root = [7,null,3]
Output: [7,3]
"""
CONSTRAINTS = """
The number of nodes in the tree is in the range [0, 100].
-100 <= Node.val <= 100
"""


class Solution:
    def preorderTraversal(self, root: TreeNode | None) -> list[int]:
        if not root:
            return []
        return [root.val, *self.preorderTraversal(root.left), *self.preorderTraversal(root.right)]
