"""Every next pointer in this binary tree starts as NULL. Point each at the nearest node to the
right on the same level, if there is one, and return the root. An answer is shown by following
next along each level, with # at its end. Aim for constant extra memory.
"""

from reference.kit import Node

NUMBER = 117
TITLE = "Populating Next Right Pointers in Each Node II"
PROTOTYPE = "struct Node* connect(struct Node* root)"
NAMESAKES = [116]
TWINS = [116]
EXAMPLES = """
Input: root = [6,2,8,1,null,null,5]
Output: [6,#,2,8,#,1,5,#]
Input: root = [4,null,3]
Output: [4,#,3,#]
"""
CONSTRAINTS = """
The number of nodes in the tree is in the range [0, 6000].
-100 <= Node.val <= 100
"""


class Solution:
    def connect(self, root: Node | None) -> Node | None:
        level = [root] if root else []
        while level:
            for node, following in zip(level, level[1:]):
                node.next = following
            level = [child for node in level for child in (node.left, node.right) if child]
        return root
