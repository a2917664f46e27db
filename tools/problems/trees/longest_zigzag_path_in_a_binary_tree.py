"""A zigzag starts at any node and goes down, to a left child and to a right child by turns;
either may come first. Return the number of steps in the longest one.
"""

from reference.kit import Inputs, Random, TreeNode, tree

NUMBER = 1372
TITLE = "Longest ZigZag Path in a Binary Tree"
PROTOTYPE = "int longestZigZag(struct TreeNode* root)"
EXAMPLES = """
Input: root = [6,2,9,3,4,null,null,null,null,7]
Output: 3
Input: root = [5]
Output: 0
"""
CONSTRAINTS = """
The number of nodes in the tree is in the range [1, 5 * 10^4].
1 <= Node.val <= 100
"""


class Solution:
    def longestZigZag(self, root: TreeNode) -> int:
        reached = [(root, 0, 0)]  # a node, and the zigzags that end there going left and right
        for node, left, right in reached:
            if node.left:
                reached.append((node.left, right + 1, 0))
            if node.right:
                reached.append((node.right, 0, left + 1))
        return max(left + right for _, left, right in reached)


def cases(random: Random) -> Inputs:
    yield [tree(random, [1] * 50_000, "zigzag")]
