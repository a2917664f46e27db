"""The tree is complete: every level but the last is full, and the last is filled from the left
with no gap. Return how many nodes it has. Aim to visit far fewer than all of them.
"""

from reference.kit import Inputs, Random, TreeNode

NUMBER = 222
TITLE = "Count Complete Tree Nodes"
PROTOTYPE = "int countNodes(struct TreeNode* root)"
EXAMPLES = """
Input: root = [9,4,7,0,3]
Output: 5
Input: root = []
Output: 0
"""
CONSTRAINTS = """
The number of nodes in the tree is in the range [0, 5 * 10^4].
0 <= Node.val <= 5 * 10^4
The tree is complete.
"""


class Solution:
    def countNodes(self, root: TreeNode | None) -> int:
        return 1 + self.countNodes(root.left) + self.countNodes(root.right) if root else 0


def cases(random: Random) -> Inputs:
    yield [list(range(1, 50_001))]
