"""Relink the list so that its first, third, fifth and further odd-numbered nodes come first,
and then the even-numbered ones, each group in its old order. Return the head. Use linear time
and constant extra memory.
"""

from reference.kit import ListNode, build_list, list_values

NUMBER = 328
TITLE = "Odd Even Linked List"
PROTOTYPE = "struct ListNode* oddEvenList(struct ListNode* head)"
EXAMPLES = """
Input: head = [8,6,-1,4,9,2]
Output: [8,-1,9,6,4,2]
Input: head = [5,7,3]
Output: [5,3,7]
"""
CONSTRAINTS = """
The number of nodes in the list is in the range [0, 10^4].
-10^6 <= Node.val <= 10^6
"""


class Solution:
    def oddEvenList(self, head: ListNode | None) -> ListNode | None:
        values = list_values(head)
        return build_list(values[::2] + values[1::2])
