"""The list's values never fall. Take out nodes until each value is there just once, and return
the head.
"""

from reference.kit import ListNode, build_list, list_values

NUMBER = 83
TITLE = "Remove Duplicates from Sorted List"
PROTOTYPE = "struct ListNode* deleteDuplicates(struct ListNode* head)"
NAMESAKES = [82]
TWINS = [82]
EXAMPLES = """
Input: head = [-3,-3,0,7,7,7]
Output: [-3,0,7]
Input: head = [4,5]
Output: [4,5]
"""
CONSTRAINTS = """
The number of nodes in the list is in the range [0, 300].
-100 <= Node.val <= 100
The list is sorted in non-decreasing order.
"""


class Solution:
    def deleteDuplicates(self, head: ListNode | None) -> ListNode | None:
        return build_list(sorted(set(list_values(head))))
