"""Return the mean of the values on each level of the tree, from the root down."""

from reference.kit import TreeNode

NUMBER = 637
TITLE = "Average of Levels in Binary Tree"
PROTOTYPE = "double* averageOfLevels(struct TreeNode* root, int* returnSize)"
EXAMPLES = """
Input: root = [6,2,9,null,-4,7]
Output: [6.0,5.5,1.5]
Input: root = [-8]
Output: [-8.0]
"""
CONSTRAINTS = """
The number of nodes in the tree is in the range [1, 10^4].
-2^31 <= Node.val <= 2^31 - 1
"""


class Solution:
    def averageOfLevels(self, root: TreeNode) -> list[float]:
        means, level = [], [root]
        while level:
            means.append(sum(node.val for node in level) / len(level))
            level = [child for node in level for child in (node.left, node.right) if child]
        return means
