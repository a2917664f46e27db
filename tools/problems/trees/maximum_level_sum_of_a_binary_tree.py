"""The root is on level 1, its children are on level 2, and so on. Return the level whose values
have the largest sum. Of several such levels, return the one nearest to the root.
"""

from reference.kit import Inputs, Random, TreeNode, tree

NUMBER = 1161
TITLE = "Maximum Level Sum of a Binary Tree"
PROTOTYPE = "int maxLevelSum(struct TreeNode* root)"
EXAMPLES = """
Input: root = [3,8,-2,1,null,null,9]
Output: 3
Input: root = [-4,-1,-3]
Output: 1
"""
CONSTRAINTS = """
The number of nodes in the tree is in the range [1, 10^4].
-10^5 <= Node.val <= 10^5
"""


class Solution:
    def maxLevelSum(self, root: TreeNode) -> int:
        sums, level = [], [root]
        while level:
            sums.append(sum(node.val for node in level))
            level = [child for node in level for child in (node.left, node.right) if child]
        return sums.index(max(sums)) + 1


def cases(random: Random) -> Inputs:
    yield [tree(random, range(-10_000, 0), "right")]  # the largest answer
