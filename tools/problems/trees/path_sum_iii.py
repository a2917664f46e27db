"""Count the paths whose values add up to targetSum. A path has one node or more, may start and
end anywhere, and only goes down, from parent to child.
"""

from collections import Counter

from reference.kit import Inputs, Random, TreeNode, tree

NUMBER = 437
TITLE = "Path Sum III"
PROTOTYPE = "int pathSum(struct TreeNode* root, int targetSum)"
SAME_NAME = [113]
EXAMPLES = """
Input: root = [4,3,7,4,0,null,-2], targetSum = 7
Output: 4
Input: root = [2,5], targetSum = 0
Output: 0
"""
CONSTRAINTS = """
The number of nodes in the tree is in the range [0, 1000].
-10^9 <= Node.val <= 10^9
-1000 <= targetSum <= 1000
"""


class Solution:
    def pathSum(self, root: TreeNode | None, targetSum: int) -> int:
        above = Counter([0])  # the sums from the root down to each ancestor

        def paths(node: TreeNode | None, total: int) -> int:
            if not node:
                return 0
            total += node.val
            count = above[total - targetSum]
            above[total] += 1
            count += paths(node.left, total) + paths(node.right, total)
            above[total] -= 1
            return count

        return paths(root, 0)


def cases(random: Random) -> Inputs:
    yield [tree(random, [2**29] * 8, "right"), 0]  # in 32 bits, the sum is 0
    yield [tree(random, [0] * 1000, "zigzag"), 0]
