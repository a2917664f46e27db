"""Say whether some node of root, taken with everything below it, has exactly the shape and
the values of subRoot. That node may be root itself.
"""

from reference.kit import (
    Inputs, Random, TreeNode, build_tree, ints, tree, tree_places, tree_values,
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


def cases(random: Random) -> Inputs:
    yield from ([[12], [2]], [[-2], [2]], [[1, 23], [1, 2]])  # alike as pieces of text
    yield [[3, 4, 5, 1, None, 2], [3, 1, 2]]  # the right nodes, with others between them
    for size in ints(random, 70, 1, 16):
        root = tree(random, ints(random, size, 0, random.choice([0, 1, 9])))
        node = random.choice([node for node in tree_places(build_tree(root)) if node])
        part = tree_values(node)
        yield [root, part]
        yield [root, tree_values(build_tree(part[:-1] or [5]))]  # a leaf short
        yield [root, [*part[:-1], random.randint(0, 2)]]
    chain = tree(random, [1] * 2000, "right")
    yield [chain, tree(random, [1] * 1000, "right")]
    yield [chain, tree(random, [1] * 999 + [2], "right")]
