"""Turn the list around, so that its last node comes first, and return the new head."""

from reference.kit import ListNode, build_list, list_values

NUMBER = 206
TITLE = "Reverse Linked List"
PROTOTYPE = "struct ListNode* reverseList(struct ListNode* head)"
EXAMPLES = """
Input: head = [7,-2,9]
Output: [9,-2,7]
Input: head = [4]
Output: [4]
"""
CONSTRAINTS = """
The number of nodes in the list is in the range [0, 5000].
-5000 <= Node.val <= 5000
"""


class Solution:
    def reverseList(self, head: ListNode | None) -> ListNode | None:
        return build_list(list_values(head)[::-1])
