"""Return the tree's values with one row for each depth, from the root down and from left to
right. It has 0 to 2000 nodes with values from -1000 to 1000.
"""

from __future__ import annotations

from random import Random
from typing import Any, Iterator

from reference.nodes import TreeNode, tree_values

NUMBER = 102
TITLE = "Binary Tree Level Order Traversal"
PROTOTYPE = "int** levelOrder(struct TreeNode* root, int* returnSize, int** returnColumnSizes)"
ORDER = "exact"


class Solution:
    def levelOrder(self, root: TreeNode | None) -> list[list[int]]:
        rows = []
        level = [root] if root else []
        while level:
            rows.append([node.val for node in level])
            level = [child for node in level for child in (node.left, node.right) if child]
        return rows


def random_tree(random: Random, size: int) -> list[int | None]:
    above_root = TreeNode()
    open_places = [(above_root, "left")]
    for _ in range(size):
        parent, side = open_places.pop(random.randrange(len(open_places)))
        node = TreeNode(random.randint(-1000, 1000))
        setattr(parent, side, node)
        open_places += [(node, "left"), (node, "right")]
    return tree_values(above_root.left)


def cases(random: Random) -> Iterator[list[Any]]:
    yield [[8, 4, 12, None, 6, 10]]
    yield [[0]]
    yield [[]]
    yield [[-1, None, -1, None, -1]]
    yield [[1000, -1000, 0, 5, None, None, 7]]
    yield [random_tree(random, 60)]
    yield [[random.randint(0, 9) for _ in range(2000)]]
    yield [[0] + [item for depth in range(1, 2000) for item in (depth % 10, None)][:-1]]
