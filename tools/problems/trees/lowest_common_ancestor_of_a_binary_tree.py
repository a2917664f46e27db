"""p and q are two nodes of a binary tree. Return the deepest node whose subtree holds them both.
A node is in its own subtree, so the answer may be p or q. A case shows each of these nodes by
its value.
"""

from reference.kit import Input, Inputs, Random, Tree, TreeNode, distinct, tree, tree_places

NUMBER = 236
TITLE = "Lowest Common Ancestor of a Binary Tree"
PROTOTYPE = (
    "struct TreeNode* lowestCommonAncestor(struct TreeNode* root, struct TreeNode* p, "
    "struct TreeNode* q)"
)
NAMESAKES = [235]
TWINS = [235]
EXAMPLES = """
Input: root = [4,30,9,17,2,null,8,null,null,25], p = 25, q = 17
Output: 30
Input: root = [4,30,9,17,2,null,8], p = 9, q = 8
Output: 9
"""
CONSTRAINTS = """
The number of nodes in the tree is in the range [2, 10^5].
-10^9 <= Node.val <= 10^9
All Node.val are unique.
-10^9 <= p, q <= 10^9
p != q
p and q will exist in the tree.
"""


class Solution:
    def lowestCommonAncestor(self, root: TreeNode, p: TreeNode, q: TreeNode) -> TreeNode:
        nodes = [node for node in tree_places(root) if node]
        parent = {child: node for node in nodes for child in (node.left, node.right)}
        above_p = {p}
        while p is not root:
            p = parent[p]
            above_p.add(p)
        while q not in above_p:
            q = parent[q]
        return q


def valid(root: Tree, p: int, q: int) -> bool:
    # LeetCode accepts a new search at each level, which the longest chains would fail.
    return root.count(None) <= 10_000 and p != q and p in root and q in root


def draw(random: Random, size: int) -> Input:
    reach = random.choice([size, 10**9])
    values = distinct(random, size + 1, -reach, reach)
    return [tree(random, values), *random.sample(values, 2)]


def cases(random: Random) -> Inputs:
    yield [tree(random, range(10_000), "right"), 9998, 9999]
    yield [list(range(100_000)), 99_999, 99_990]
