"""p and q are two nodes of a binary search tree. Return the deepest node whose subtree
holds them both. A node is in its own subtree, so the answer may be p or q. A case shows
each of these nodes by its value.
"""

from reference.kit import Input, Inputs, Random, Tree, TreeNode, distinct, tree

NUMBER = 235
TITLE = "Lowest Common Ancestor of a Binary Search Tree"
PROTOTYPE = (
    "struct TreeNode* lowestCommonAncestor(struct TreeNode* root, struct TreeNode* p, "
    "struct TreeNode* q)"
)
NAMESAKES = [236]
TWINS = [236]
EXAMPLES = """
Input: root = [20,10,30,5,15,null,40,null,null,12], p = 12, q = 5
Output: 10
Input: root = [20,10,30,5,15,null,40], p = 30, q = 40
Output: 30
"""
CONSTRAINTS = """
The number of nodes in the tree is in the range [2, 10^5].
-10^9 <= Node.val <= 10^9
All Node.val are unique.
root is a binary search tree.
-10^9 <= p, q <= 10^9
p != q
p and q will exist in the tree.
"""


class Solution:
    def lowestCommonAncestor(self, root: TreeNode, p: TreeNode, q: TreeNode) -> TreeNode | None:
        low, high = sorted([p.val, q.val])
        node: TreeNode | None = root
        while node and not low <= node.val <= high:
            node = node.left if high < node.val else node.right
        return node


def valid(root: Tree, p: int, q: int) -> bool:
    # LeetCode accepts a new search at each level, which the longest chains would fail.
    return root.count(None) <= 30_000 and p != q and p in root and q in root


def draw(random: Random, size: int) -> Input:
    reach = random.choice([size, 10**9])
    values = distinct(random, size + 1, -reach, reach)
    return [tree(random, sorted(values)), *random.sample(values, 2)]


def cases(random: Random) -> Inputs:
    yield [tree(random, range(10_000), "right"), 9998, 9999]
    yield [tree(random, range(10_000), "left"), 5000, 0]
