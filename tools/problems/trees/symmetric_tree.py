"""Say whether the tree would look the same in a mirror, in both its shape and its values."""

from reference.kit import (
    Input, Inputs, Random, TreeNode, build_tree, ints, tree, tree_places, tree_values,
)

NUMBER = 101
TITLE = "Symmetric Tree"
PROTOTYPE = "bool isSymmetric(struct TreeNode* root)"
EXAMPLES = """
Input: root = [5,8,8,null,-1,-1]
Output: true
Input: root = [5,8,8,7,null,7]
Output: false
"""
CONSTRAINTS = """
The number of nodes in the tree is in the range [1, 1000].
-100 <= Node.val <= 100
"""


def mirrored(node: TreeNode | None) -> TreeNode | None:
    return node and TreeNode(node.val, mirrored(node.right), mirrored(node.left))


class Solution:
    def isSymmetric(self, root: TreeNode | None) -> bool:
        return tree_values(root) == tree_values(mirrored(root))


def draw(random: Random, size: int) -> Input:
    """A symmetric tree, or one that is spoiled at a single node."""
    half = build_tree(tree(random, ints(random, min(size, 499), -1, random.choice([-1, 1, 100]))))
    root = TreeNode(0, half, mirrored(half))
    node = random.choice([each for each in tree_places(root) if each])
    change = random.choice(["none", "value", "cut", "swap"])
    if change == "value":
        node.val -= 1
    elif change == "cut":
        setattr(node, random.choice(["left", "right"]), None)
    elif change == "swap":
        node.left, node.right = node.right, node.left
    return [tree_values(root)]


def cases(random: Random) -> Inputs:
    for shape in ("complete", "left"):  # the widest and the deepest
        half = build_tree(tree(random, ints(random, 499, -100, 100), shape))
        yield [tree_values(TreeNode(0, half, mirrored(half)))]
