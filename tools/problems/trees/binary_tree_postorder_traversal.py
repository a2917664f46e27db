"""Return the values of the tree, with each node after its left subtree and then its right one."""

from reference.kit import TreeNode

NUMBER = 145
TITLE = "Binary Tree Postorder Traversal"
PROTOTYPE = "int* postorderTraversal(struct TreeNode* root, int* returnSize)"
EXAMPLES = """
Input: root = [6,2,9,null,4,7]
Output: [4,2,7,9,6]
Input: root = [5,null,8]
Output: [8,5]
"""
CONSTRAINTS = """
The number of nodes in the tree is in the range [0, 100].
-100 <= Node.val <= 100
"""


class Solution:
    def postorderTraversal(self, root: TreeNode | None) -> list[int]:
        if not root:
            return []
        return [*self.postorderTraversal(root.left), *self.postorderTraversal(root.right), root.val]
