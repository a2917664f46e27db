"""Return the number of nodes on the shortest path from the root down to a node that has no
children. An empty tree gives 0.
"""

from reference.kit import Inputs, Random, TreeNode

NUMBER = 111
TITLE = "Minimum Depth of Binary Tree"
PROTOTYPE = "int minDepth(struct TreeNode* root)"
EXAMPLES = """
Input: root = [8,4,6,1,null,null,2,7]
Output: 3
Input: root = [5,9]
Output: 2
"""
CONSTRAINTS = """
The number of nodes in the tree is in the range [0, 10^5].
-1000 <= Node.val <= 1000
"""


class Solution:
    def minDepth(self, root: TreeNode | None) -> int:
        pending = [(root, 1)] if root else []
        for node, depth in pending:
            if not node.left and not node.right:
                return depth
            pending += [(child, depth + 1) for child in (node.left, node.right) if child]
        return 0


def cases(random: Random) -> Inputs:
    yield [[1] + [None, 1] * 99_999]  # the largest answer
