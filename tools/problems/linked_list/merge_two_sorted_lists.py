"""The values in each list never fall. Link the nodes of both into one such list, and return
its head.
"""

from reference.kit import ListNode, build_list, list_values

NUMBER = 21
TITLE = "Merge Two Sorted Lists"
PROTOTYPE = "struct ListNode* mergeTwoLists(struct ListNode* list1, struct ListNode* list2)"
EXAMPLES = """
Input: list1 = [2,5,9], list2 = [3,5,7]
Output: [2,3,5,5,7,9]
Input: list1 = [], list2 = [6]
Output: [6]
"""
CONSTRAINTS = """
The number of nodes in both lists is in the range [0, 50].
-100 <= Node.val <= 100
Both list1 and list2 are sorted in non-decreasing order.
"""


class Solution:
    def mergeTwoLists(self, list1: ListNode | None, list2: ListNode | None) -> ListNode | None:
        return build_list(sorted(list_values(list1) + list_values(list2)))
