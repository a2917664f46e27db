"""Say whether the values on some path from the root down to a leaf add up to targetSum. A leaf
has no children, and an empty tree has no such path.
"""

from reference.kit import Input, Random, TreeNode, build_tree, ints, tree

NUMBER = 112
TITLE = "Path Sum"
PROTOTYPE = "bool hasPathSum(struct TreeNode* root, int targetSum)"
EXAMPLES = """
Input: root = [6,2,9,null,-4,7], targetSum = 4
Output: true
Input: root = [3,5], targetSum = 3
Output: false
"""
CONSTRAINTS = """
The number of nodes in the tree is in the range [0, 5000].
-1000 <= Node.val <= 1000
-1000 <= targetSum <= 1000
"""


class Solution:
    def hasPathSum(self, root: TreeNode | None, targetSum: int) -> bool:
        if not root:
            return False
        rest = targetSum - root.val
        if not root.left and not root.right:
            return rest == 0
        return self.hasPathSum(root.left, rest) or self.hasPathSum(root.right, rest)


def draw(random: Random, size: int) -> Input:
    reach = random.choice([3, 300, 1000])
    values = tree(random, ints(random, min(size, 5000), -reach, reach))
    node, total = build_tree(values), 0
    while node:  # the walk may end at a node with one child
        node, total = random.choice([node.left, node.right]), total + node.val
    return [values, total]
