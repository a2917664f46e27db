"""Two lists hold the values of one binary tree, which are all different. preorder has each
node before its left subtree and then its right one. inorder has each node between its left
subtree and its right one. Build the tree and return its root.
"""

from reference.kit import Input, Inputs, Random, TreeNode, build_tree, distinct, tree

NUMBER = 105
TITLE = "Construct Binary Tree from Preorder and Inorder Traversal"
PROTOTYPE = (
    "struct TreeNode* buildTree(int* preorder, int preorderSize, int* inorder, int inorderSize)"
)
NAMESAKES = [106]
EXAMPLES = """
Input: preorder = [6,2,8,4,5], inorder = [2,8,6,5,4]
Output: [6,2,4,null,8,5]
Input: preorder = [7,0], inorder = [7,0]
Output: [7,null,0]
"""
CONSTRAINTS = """
1 <= preorder.length <= 3000
inorder.length == preorder.length
-3000 <= preorder[i], inorder[i] <= 3000
All values of preorder are unique.
All values of inorder are unique.
preorder and inorder are traversals of the same tree.
"""


class Solution:
    def buildTree(self, preorder: list[int], inorder: list[int]) -> TreeNode | None:
        place = {value: index for index, value in enumerate(inorder)}
        above_root = TreeNode()
        pending = [(above_root, "left", 0, len(inorder))]
        for value in preorder:
            parent, side, start, end = pending.pop()
            node, middle = TreeNode(value), place[value]
            setattr(parent, side, node)
            if middle + 1 < end:
                pending.append((node, "right", middle + 1, end))
            if start < middle:
                pending.append((node, "left", start, middle))
        return above_root.left


def valid(preorder: list[int], inorder: list[int]) -> bool:
    # They fit if a stack can take the values in one order and give them out in the other.
    stack, wanted = [], inorder[::-1]
    for value in preorder:
        stack.append(value)
        while stack and wanted and stack[-1] == wanted[-1]:
            del stack[-1], wanted[-1]
    return not stack and not wanted


def traversals(random: Random, inorder: list[int], shape: str) -> Input:
    preorder, pending = [], [build_tree(tree(random, inorder, shape))]
    while pending:
        if node := pending.pop():
            preorder.append(node.val)
            pending += [node.right, node.left]
    return [preorder, inorder]


def draw(random: Random, size: int) -> Input:
    reach = random.choice([min(size, 3000), 3000])
    return traversals(random, distinct(random, min(size, 3000), -reach, reach), "random")


def cases(random: Random) -> Inputs:
    for shape in ("complete", "left", "zigzag"):
        yield traversals(random, distinct(random, 3000, -3000, 3000), shape)
