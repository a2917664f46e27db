"""Take key out of the binary search tree, if it is there, and return the root. Any search tree
of the remaining values is right.
"""

from reference.kit import Input, Random, Tree, TreeNode, build_tree, distinct, tree

NUMBER = 450
TITLE = "Delete Node in a BST"
PROTOTYPE = "struct TreeNode* deleteNode(struct TreeNode* root, int key)"
SAME_NAME = [237]
EXAMPLES = """
Input: root = [20,10,30,null,15,25], key = 10
Output: [20,15,30,null,null,25]
Input: root = [8,4], key = 6
Output: [8,4]
"""
CONSTRAINTS = """
The number of nodes in the tree is in the range [0, 10^4].
-10^5 <= Node.val, key <= 10^5
All Node.val are unique.
root is a binary search tree.
"""


class Solution:
    def deleteNode(self, root: TreeNode | None, key: int) -> TreeNode | None:
        if not root:
            return None
        if key == root.val:
            if not root.left or not root.right:
                return root.left or root.right
            key = root.val = in_order(root.right, [])[0]
        if key < root.val:
            root.left = self.deleteNode(root.left, key)
        else:
            root.right = self.deleteNode(root.right, key)
        return root


def in_order(node: TreeNode | None, values: list[int]) -> list[int]:
    if node:
        in_order(node.left, values).append(node.val)
        in_order(node.right, values)
    return values


def check(root: Tree, key: int, answer: Tree) -> bool:
    return in_order(build_tree(answer), []) == sorted(set(root) - {key, None})


def draw(random: Random, size: int) -> Input:
    values = sorted(distinct(random, min(size, 10**4), -size, size))
    return [tree(random, values), random.choice(values)]
