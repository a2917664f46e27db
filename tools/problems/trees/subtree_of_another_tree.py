"""Say whether some node of root, taken with everything below it, has exactly the shape and
the values of subRoot. That node may be root itself.
"""

from reference.kit import (
    Input, Inputs, Random, TreeNode, build_tree, ints, tree, tree_places, tree_values,
)

NUMBER = 572
TITLE = "Subtree of Another Tree"
PROTOTYPE = "bool isSubtree(struct TreeNode* root, struct TreeNode* subRoot)"
EXAMPLES = """
Input: root = [8,5,9,2,6], subRoot = [5,2,6]
Output: true
Input: root = [8,5,9,2,6], subRoot = [8,5,9]
Output: false
"""
CONSTRAINTS = """
The number of nodes in the root tree is in the range [1, 2000].
The number of nodes in the subRoot tree is in the range [1, 1000].
-10^4 <= Node.val <= 10^4
"""


class Solution:
    def isSubtree(self, root: TreeNode | None, subRoot: TreeNode | None) -> bool:
        # Equal subtrees get the same number, in whichever tree they are.
        numbers: dict[tuple[int, int, int], int] = {}
        number_of: dict[TreeNode | None, int] = {None: -1}
        nodes = [node for node in tree_places(root) if node]
        for node in filter(None, reversed(tree_places(subRoot) + tree_places(root))):
            parts = (node.val, number_of[node.left], number_of[node.right])
            number_of[node] = numbers.setdefault(parts, len(numbers))
        return any(number_of[node] == number_of[subRoot] for node in nodes)


def draw(random: Random, size: int) -> Input:
    """A true subtree, perhaps without its last leaf or with another value there."""
    root = tree(random, ints(random, min(size, 2000), 0, random.choice([0, 1, 9])))
    part = tree_values(random.choice([node for node in tree_places(build_tree(root)) if node]))
    changed = part[:-1] + ints(random, random.randint(0, 1), 0, 2)
    return [root, random.choice([part, tree_values(build_tree(changed))])]


def cases(random: Random) -> Inputs:
    yield from ([[12], [2]], [[-2], [2]], [[1, 23], [1, 2]])  # alike as pieces of text
    yield [[3, 4, 5, 1, None, 2], [3, 1, 2]]  # the right nodes, with others between them
    yield [tree(random, [1] * 2000, "right"), tree(random, [1] * 999 + [2], "right")]
