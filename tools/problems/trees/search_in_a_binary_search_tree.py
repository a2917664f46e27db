"""Return the node of the binary search tree that holds val, or NULL if none does. A case shows
the node with all that is below it.
"""

from reference.kit import Inputs, Random, TreeNode, tree

NUMBER = 700
TITLE = "Search in a Binary Search Tree"
PROTOTYPE = "struct TreeNode* searchBST(struct TreeNode* root, int val)"
EXAMPLES = """
Input: root = [20,10,30,null,15,25], val = 10
Output: [10,null,15]
Input: root = [8,4], val = 6
Output: []
"""
CONSTRAINTS = """
The number of nodes in the tree is in the range [1, 5000].
1 <= Node.val, val <= 10^7
All Node.val are unique.
root is a binary search tree.
"""


class Solution:
    def searchBST(self, root: TreeNode | None, val: int) -> TreeNode | None:
        while root and root.val != val:
            root = root.left if val < root.val else root.right
        return root


def cases(random: Random) -> Inputs:
    yield [tree(random, range(1, 5001), "zigzag"), 2500]  # at the bottom
