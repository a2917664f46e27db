"""Take out the node that is number n when counting from the end, the last being number 1.
Return the head of what remains.
"""

from reference.kit import ListNode, build_list, list_values

NUMBER = 19
TITLE = "Remove Nth Node From End of List"
PROTOTYPE = "struct ListNode* removeNthFromEnd(struct ListNode* head, int n)"
EXAMPLES = """
Input: head = [8,0,6,3], n = 3
Output: [8,6,3]
Input: head = [5,9], n = 2
Output: [9]
"""
CONSTRAINTS = """
The number of nodes in the list is sz.
1 <= sz <= 30
0 <= Node.val <= 100
1 <= n <= sz
"""


class Solution:
    def removeNthFromEnd(self, head: ListNode | None, n: int) -> ListNode | None:
        values = list_values(head)
        del values[-n]
        return build_list(values)
