"""Find the two nodes of the tree that are farthest apart, and return how many edges lie
between them. The way from one to the other need not touch the root.
"""

from reference.kit import TreeNode, tree_places

NUMBER = 543
TITLE = "Diameter of Binary Tree"
PROTOTYPE = "int diameterOfBinaryTree(struct TreeNode* root)"
EXAMPLES = """
Input: root = [8,3,6,null,5]
Output: 3
Input: root = [9,4,null,2,7,1,null,null,5]
Output: 4
"""
CONSTRAINTS = """
The number of nodes in the tree is in the range [1, 10^4].
-100 <= Node.val <= 100
"""


class Solution:
    def diameterOfBinaryTree(self, root: TreeNode | None) -> int:
        height: dict[TreeNode | None, int] = {None: 0}
        longest = 0
        for node in filter(None, reversed(tree_places(root))):  # children before parents
            left, right = height[node.left], height[node.right]
            height[node] = 1 + max(left, right)
            longest = max(longest, left + right)
        return longest
