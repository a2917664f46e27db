"""Return the value that comes k-th when the values of a binary search tree are put in
rising order. For k = 1 that is the smallest.
"""

from reference.kit import TreeNode, tree_places

NUMBER = 230
TITLE = "Kth Smallest Element in a BST"
PROTOTYPE = "int kthSmallest(struct TreeNode* root, int k)"
SAME_NAME = [378, 1439, 3590]
EXAMPLES = """
Input: root = [12,7,20,3,9], k = 3
Output: 9
Input: root = [0,null,6], k = 1
Output: 0
"""
CONSTRAINTS = """
The number of nodes in the tree is n.
1 <= k <= n <= 10^4
0 <= Node.val <= 10^4
All Node.val are unique.
root is a binary search tree.
"""


class Solution:
    def kthSmallest(self, root: TreeNode | None, k: int) -> int:
        return sorted(node.val for node in tree_places(root) if node)[k - 1]
