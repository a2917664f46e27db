"""Return the values of the tree with a row for each level, the root's first. The first row runs
from left to right, the second from right to left, and so on in turn.
"""

from reference.kit import TreeNode

NUMBER = 103
TITLE = "Binary Tree Zigzag Level Order Traversal"
PROTOTYPE = """
int** zigzagLevelOrder(struct TreeNode* root, int* returnSize, int** returnColumnSizes)
"""
EXAMPLES = """
Input: root = [6,2,8,1,4,null,5]
Output: [[6],[8,2],[1,4,5]]
Input: root = [7,null,3]
Output: [[7],[3]]
"""
CONSTRAINTS = """
The number of nodes in the tree is in the range [0, 2000].
-100 <= Node.val <= 100
"""


class Solution:
    def zigzagLevelOrder(self, root: TreeNode | None) -> list[list[int]]:
        rows: list[list[int]] = []
        level = [root] if root else []
        while level:
            rows.append([node.val for node in (level[::-1] if len(rows) % 2 else level)])
            level = [child for node in level for child in (node.left, node.right) if child]
        return rows
