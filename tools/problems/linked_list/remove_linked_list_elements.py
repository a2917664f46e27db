"""Take every node that holds val out of the list, and return the head of what is left."""

from reference.kit import ListNode, build_list, list_values

NUMBER = 203
TITLE = "Remove Linked List Elements"
PROTOTYPE = "struct ListNode* removeElements(struct ListNode* head, int val)"
EXAMPLES = """
Input: head = [4,9,4,4,2], val = 4
Output: [9,2]
Input: head = [3,8], val = 5
Output: [3,8]
"""
CONSTRAINTS = """
The number of nodes in the list is in the range [0, 10^4].
1 <= Node.val <= 50
0 <= val <= 50
"""


class Solution:
    def removeElements(self, head: ListNode | None, val: int) -> ListNode | None:
        return build_list([value for value in list_values(head) if value != val])
