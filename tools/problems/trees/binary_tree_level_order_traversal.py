"""Return the tree's values with one row for each depth, from the root down and from left to
right.
"""

from reference.kit import TreeNode

NUMBER = 102
TITLE = "Binary Tree Level Order Traversal"
PROTOTYPE = "int** levelOrder(struct TreeNode* root, int* returnSize, int** returnColumnSizes)"
SAME_NAME = [429]
EXAMPLES = """
Input: root = [8,4,12,null,6,10]
Output: [[8],[4,12],[6,10]]
Input: root = [-2,null,5]
Output: [[-2],[5]]
"""
CONSTRAINTS = """
The number of nodes in the tree is in the range [0, 2000].
-1000 <= Node.val <= 1000
"""


class Solution:
    def levelOrder(self, root: TreeNode | None) -> list[list[int]]:
        rows = []
        level = [root] if root else []
        while level:
            rows.append([node.val for node in level])
            level = [child for node in level for child in (node.left, node.right) if child]
        return rows
