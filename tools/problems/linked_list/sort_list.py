"""Put the list into rising order and return its head. Aim for O(n log n) time."""

from reference.kit import ListNode, build_list, list_values

NUMBER = 148
TITLE = "Sort List"
PROTOTYPE = "struct ListNode* sortList(struct ListNode* head)"
EXAMPLES = """
Input: head = [9,-2,5,-2,0]
Output: [-2,-2,0,5,9]
Input: head = []
Output: []
"""
CONSTRAINTS = """
The number of nodes in the list is in the range [0, 5 * 10^4].
-10^5 <= Node.val <= 10^5
"""


class Solution:
    def sortList(self, head: ListNode | None) -> ListNode | None:
        return build_list(sorted(list_values(head)))
