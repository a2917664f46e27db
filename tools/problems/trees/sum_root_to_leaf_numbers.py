"""Each node holds a digit. Read from the root down to a leaf, which is a node with no child,
the digits spell a number. Return the sum of these numbers over all leaves.
"""

from reference.kit import Inputs, Random, TreeNode, ints, tree

NUMBER = 129
TITLE = "Sum Root to Leaf Numbers"
PROTOTYPE = "int sumNumbers(struct TreeNode* root)"
EXAMPLES = """
Input: root = [3,0,7,null,5]
Output: 342
Input: root = [0,8]
Output: 8
"""
CONSTRAINTS = """
The number of nodes in the tree is in the range [1, 1000].
0 <= Node.val <= 9
The depth of the tree will not exceed 10.
The answer fits in a 32-bit integer.
"""


class Solution:
    def sumNumbers(self, root: TreeNode, above: int = 0) -> int:
        number = 10 * above + root.val
        children = [child for child in (root.left, root.right) if child]
        return sum(self.sumNumbers(child, number) for child in children) if children else number


def cases(random: Random) -> Inputs:
    yield [tree(random, [2, 1, 4, 7, 4, 8, 3, 6, 4, 7], "right")]  # the largest answer
    yield [[0] * 15 + ints(random, 985, 0, 9)]  # the zeros on top keep the answer in an int
