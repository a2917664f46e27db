"""Move the last node of the list to its front, k times over. Return the new head."""

from reference.kit import ListNode, build_list, list_values

NUMBER = 61
TITLE = "Rotate List"
PROTOTYPE = "struct ListNode* rotateRight(struct ListNode* head, int k)"
EXAMPLES = """
Input: head = [8,3,6,1], k = 1
Output: [1,8,3,6]
Input: head = [5,7,9], k = 8
Output: [7,9,5]
"""
CONSTRAINTS = """
The number of nodes in the list is in the range [0, 500].
-100 <= Node.val <= 100
0 <= k <= 2 * 10^9
"""


class Solution:
    def rotateRight(self, head: ListNode | None, k: int) -> ListNode | None:
        values = list_values(head)
        start = -k % len(values) if values else 0
        return build_list(values[start:] + values[:start])
