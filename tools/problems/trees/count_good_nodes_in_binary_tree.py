"""Count the good nodes of the tree. A node is good if its value is at least as large as
every value above it on the way to the root, so the root is always good.
"""

from reference.kit import TreeNode

NUMBER = 1448
TITLE = "Count Good Nodes in Binary Tree"
PROTOTYPE = "int goodNodes(struct TreeNode* root)"
EXAMPLES = """
Input: root = [5,2,7,4,5,6]
Output: 3
Input: root = [-4,-6,-3]
Output: 2
"""
CONSTRAINTS = """
The number of nodes in the tree is in the range [1, 10^5].
-10^4 <= Node.val <= 10^4
"""


class Solution:
    def goodNodes(self, root: TreeNode) -> int:
        good = 0
        pending = [(root, root.val)]
        while pending:
            node, largest = pending.pop()
            if node.val >= largest:
                good += 1
                largest = node.val
            if node.left:
                pending.append((node.left, largest))
            if node.right:
                pending.append((node.right, largest))
        return good
