"""Say whether the tree is a binary search tree: each node's value is above all the values
in its left subtree and below all those in its right subtree. Equal values break the rule.
"""

from reference.kit import Inputs, Random, TreeNode, distinct, ints, tree

NUMBER = 98
TITLE = "Validate Binary Search Tree"
PROTOTYPE = "bool isValidBST(struct TreeNode* root)"
EXAMPLES = """
Input: root = [8,3,12,null,5]
Output: true
Input: root = [8,3,12,null,9]
Output: false
"""
CONSTRAINTS = """
The number of nodes in the tree is in the range [1, 10^4].
-2^31 <= Node.val <= 2^31 - 1
"""


class Solution:
    def isValidBST(self, root: TreeNode | None) -> bool:
        pending = [(root, -2**31 - 1, 2**31)]
        for node, low, high in pending:
            if node:
                if not low < node.val < high:
                    return False
                pending += [(node.left, low, node.val), (node.right, node.val, high)]
        return True


def cases(random: Random) -> Inputs:
    low, high = -2**31, 2**31 - 1  # no int is left over to mean "no bound"
    yield [[0, low, high]]
    for parent in (low, high):
        yield [[parent]]
        for child in (low, high):
            yield [[parent, child]]
            yield [[parent, None, child]]
    for size in ints(random, 100, 2, 12):
        values = sorted(distinct(random, size, -12, 12))
        yield [tree(random, values)]
        # Neighbours in value are often far apart in the tree.
        at = random.randrange(size - 1)
        values[at:at + 2] = values[at + 1], random.choice(values[at:at + 2])
        yield [tree(random, values)]
    values = sorted(distinct(random, 10_000, low, high))
    yield [tree(random, values)]
    yield [tree(random, values, "zigzag")]
    yield [tree(random, [*values[:-1], values[-2]], "complete")]
