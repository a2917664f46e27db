"""Relink the list so that the nodes with a value below x come first and the others follow. Each
of the two groups keeps its order. Return the new head.
"""

from reference.kit import ListNode, build_list, list_values

NUMBER = 86
TITLE = "Partition List"
PROTOTYPE = "struct ListNode* partition(struct ListNode* head, int x)"
SAME_NAME = [131]
EXAMPLES = """
Input: head = [9,2,5,7,0,4], x = 5
Output: [2,0,4,9,5,7]
Input: head = [3,-1], x = 8
Output: [3,-1]
"""
CONSTRAINTS = """
The number of nodes in the list is in the range [0, 200].
-100 <= Node.val <= 100
-200 <= x <= 200
"""


class Solution:
    def partition(self, head: ListNode | None, x: int) -> ListNode | None:
        return build_list(sorted(list_values(head), key=lambda value: value >= x))
