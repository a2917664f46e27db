"""Return the value of the rightmost node at each depth of the tree, from the root down."""

from reference.kit import TreeNode

NUMBER = 199
TITLE = "Binary Tree Right Side View"
PROTOTYPE = "int* rightSideView(struct TreeNode* root, int* returnSize)"
EXAMPLES = """
Input: root = [7,3,9,1,5]
Output: [7,9,5]
Input: root = [4,6]
Output: [4,6]
"""
CONSTRAINTS = """
The number of nodes in the tree is in the range [0, 100].
-100 <= Node.val <= 100
"""


class Solution:
    def rightSideView(self, root: TreeNode | None) -> list[int]:
        seen = []
        level = [root] if root else []
        while level:
            seen.append(level[-1].val)
            level = [child for node in level for child in (node.left, node.right) if child]
        return seen
