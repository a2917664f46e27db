"""Build an object that hands out the values of a binary search tree from the smallest up. next
returns the next value, and hasNext says whether one is left. Aim for constant time on average,
and memory in proportion to the tree's height.
"""

from reference.kit import (
    Input, Random, Tree, TreeNode, calls, distinct, shuffled, tree, tree_places,
)

NUMBER = 173
TITLE = "Binary Search Tree Iterator"
PROTOTYPE = """
BSTIterator* bSTIteratorCreate(struct TreeNode* root)
int bSTIteratorNext(BSTIterator* obj)
bool bSTIteratorHasNext(BSTIterator* obj)
void bSTIteratorFree(BSTIterator* obj)
"""
EXAMPLES = """
Input: ["BSTIterator","next","hasNext","next","next","hasNext"], [[[5,2,8]],[],[],[],[],[]]
Output: [null,2,true,5,8,false]
Input: ["BSTIterator","hasNext","next"], [[[4,null,6]],[],[]]
Output: [null,true,4]
"""
CONSTRAINTS = """
The number of nodes in the tree is in the range [1, 10^5].
0 <= Node.val <= 10^6
root is a binary search tree.
next is never called when no value is left.
At most 10^5 calls will be made.
"""


class BSTIterator:
    def __init__(self, root: TreeNode) -> None:
        self.unread = sorted((node.val for node in tree_places(root) if node), reverse=True)

    def next(self) -> int:
        return self.unread.pop()

    def hasNext(self) -> bool:
        return bool(self.unread)


def valid(names: list[str], arguments: list[list[Tree]]) -> bool:
    root = arguments[0][0]
    return names.count("next") <= len(root) - root.count(None)


def draw(random: Random, size: int) -> Input:
    values = sorted(distinct(random, size, 0, random.choice([size, 10**6])))
    steps = shuffled(random, [("next",), ("hasNext",)] * random.choice([size, size, size // 2]))
    return calls([("BSTIterator", tree(random, values)), *steps, ("hasNext",)])
