"""Count the nodes from 1. Reverse the part of the list from node number left to node number
right, with both, and return the head. Aim for one pass.
"""

from reference.kit import ListNode, build_list, list_values

NUMBER = 92
TITLE = "Reverse Linked List II"
PROTOTYPE = "struct ListNode* reverseBetween(struct ListNode* head, int left, int right)"
EXAMPLES = """
Input: head = [7,2,9,4,6,1], left = 3, right = 5
Output: [7,2,6,4,9,1]
Input: head = [-8,3], left = 1, right = 2
Output: [3,-8]
"""
CONSTRAINTS = """
The number of nodes in the list is n.
1 <= n <= 500
-500 <= Node.val <= 500
1 <= left <= right <= n
"""


class Solution:
    def reverseBetween(self, head: ListNode | None, left: int, right: int) -> ListNode | None:
        values = list_values(head)
        values[left - 1:right] = reversed(values[left - 1:right])
        return build_list(values)
