"""The list has n nodes. Take out the one at index n / 2, rounded down and counting from 0, and
return the head.
"""

from reference.kit import ListNode, build_list, list_values

NUMBER = 2095
TITLE = "Delete the Middle Node of a Linked List"
PROTOTYPE = "struct ListNode* deleteMiddle(struct ListNode* head)"
EXAMPLES = """
Input: head = [8,5,9,6,2,7]
Output: [8,5,9,2,7]
Input: head = [4]
Output: []
"""
CONSTRAINTS = """
The number of nodes in the list is in the range [1, 10^5].
1 <= Node.val <= 10^5
"""


class Solution:
    def deleteMiddle(self, head: ListNode | None) -> ListNode | None:
        values = list_values(head)
        del values[len(values) // 2]
        return build_list(values)
