"""A leaf is a node with no child. Say whether the leaves of the two trees, read from left to
right, give the same sequence of values.
"""

from reference.kit import (
    Input, Inputs, Random, Tree, TreeNode, build_tree, ints, shuffled, tree, tree_values,
)

NUMBER = 872
TITLE = "Leaf-Similar Trees"
PROTOTYPE = "bool leafSimilar(struct TreeNode* root1, struct TreeNode* root2)"
EXAMPLES = """
Input: root1 = [9,4,7], root2 = [0,2,7,null,4]
Output: true
Input: root1 = [5,1,23], root2 = [5,12,3]
Output: false
"""
CONSTRAINTS = """
The number of nodes in each tree is in the range [1, 200].
0 <= Node.val <= 200
"""


def leaves(node: TreeNode | None) -> list[int]:
    return (leaves(node.left) + leaves(node.right) or [node.val]) if node else []


class Solution:
    def leafSimilar(self, root1: TreeNode, root2: TreeNode) -> bool:
        return leaves(root1) == leaves(root2)


def grown(random: Random, values: list[int]) -> Tree:
    """A tree with these leaves."""
    nodes = [TreeNode(value) for value in values]
    while len(nodes) > 1:
        at = random.randrange(len(nodes) - 1)
        nodes[at:at + 2] = [TreeNode(random.randint(0, 200), *nodes[at:at + 2])]
    return tree_values(nodes[0])


def draw(random: Random, size: int) -> Input:
    first = tree(random, ints(random, min(size, 200), 0, random.choice([2, 200])))
    same = leaves(build_tree(first))
    other = random.choice([same, same, same[::-1], same + [0], same[:-1] + [1], [1] + same[1:]])
    return shuffled(random, [first, grown(random, other)])


def cases(random: Random) -> Inputs:
    most = ints(random, 100, 0, 199)
    yield from ([grown(random, most), grown(random, other)] for other in (most, most[:-1] + [200]))
