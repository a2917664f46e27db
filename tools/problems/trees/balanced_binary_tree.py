"""Say whether the tree is balanced: at every node, the heights of the left and the right
subtree differ by at most one. An empty tree is balanced.
"""

from reference.kit import Input, Random, TreeNode, tree_places, tree_values

NUMBER = 110
TITLE = "Balanced Binary Tree"
PROTOTYPE = "bool isBalanced(struct TreeNode* root)"
SAME_NAME = [3340]
EXAMPLES = """
Input: root = [5,2,8,null,3]
Output: true
Input: root = [5,3,7,2,null,null,8,1,null,null,9]
Output: false
"""
CONSTRAINTS = """
The number of nodes in the tree is in the range [0, 5000].
-10^4 <= Node.val <= 10^4
"""


class Solution:
    def isBalanced(self, root: TreeNode | None) -> bool:
        height: dict[TreeNode | None, int] = {None: 0}
        for node in filter(None, reversed(tree_places(root))):  # children before parents
            left, right = height[node.left], height[node.right]
            if abs(left - right) > 1:
                return False
            height[node] = 1 + max(left, right)
        return True


def balanced(random: Random, height: int) -> TreeNode | None:
    if height <= 0:
        return None
    left, right = random.choice([(1, 1), (1, 2), (2, 1)])
    value = random.randint(-9, 9)
    return TreeNode(value, balanced(random, height - left), balanced(random, height - right))


def draw(random: Random, size: int) -> Input:
    """One cut in a balanced tree may tip a single node, anywhere above it."""
    root = balanced(random, size.bit_length() + 1)
    node = random.choice([node for node in tree_places(root) if node])
    setattr(node, random.choice(["left", "right"]), None)
    return [tree_values(root)]
