"""Two lists hold the values of one binary tree, which are all different. inorder has each node
between its left subtree and its right one. postorder has each node after its left subtree and
then its right one. Build the tree and return its root.
"""

from reference.kit import Input, Inputs, Random, TreeNode, build_tree, distinct, tree

NUMBER = 106
TITLE = "Construct Binary Tree from Inorder and Postorder Traversal"
PROTOTYPE = (
    "struct TreeNode* buildTree(int* inorder, int inorderSize, int* postorder, int postorderSize)"
)
NAMESAKES = [105]
EXAMPLES = """
Input: inorder = [2,8,6,5,4], postorder = [8,2,5,4,6]
Output: [6,2,4,null,8,5]
Input: inorder = [7,0], postorder = [0,7]
Output: [7,null,0]
"""
CONSTRAINTS = """
1 <= inorder.length <= 3000
postorder.length == inorder.length
-3000 <= inorder[i], postorder[i] <= 3000
All values of inorder are unique.
All values of postorder are unique.
inorder and postorder are traversals of the same tree.
"""


class Solution:
    def buildTree(self, inorder: list[int], postorder: list[int]) -> TreeNode | None:
        place = {value: index for index, value in enumerate(inorder)}
        above_root = TreeNode()
        pending = [(above_root, "left", 0, len(inorder))]
        for value in reversed(postorder):
            parent, side, start, end = pending.pop()
            node, middle = TreeNode(value), place[value]
            setattr(parent, side, node)
            if start < middle:
                pending.append((node, "left", start, middle))
            if middle + 1 < end:
                pending.append((node, "right", middle + 1, end))
        return above_root.left


def valid(inorder: list[int], postorder: list[int]) -> bool:
    # They fit if a stack can take the values in one order and give them out in the other.
    stack, wanted = [], postorder[::-1]
    for value in inorder:
        stack.append(value)
        while stack and wanted and stack[-1] == wanted[-1]:
            del stack[-1], wanted[-1]
    return not stack and not wanted


def draw(random: Random, size: int) -> Input:
    size = min(size, 3000)
    inorder = distinct(random, size, *random.choice([(-size, size), (-3000, 3000)]))
    shape = random.choice(["random", "random", "random", "complete", "zigzag"])
    backwards, pending = [], [build_tree(tree(random, inorder, shape))]
    while pending:
        if node := pending.pop():
            backwards.append(node.val)
            pending += [node.left, node.right]
    return [inorder, backwards[::-1]]


def cases(random: Random) -> Inputs:
    values = [-3000, *distinct(random, 2998, -2999, 2999), 3000]
    yield from ([values, values], [values, values[::-1]])  # a chain to each side
