"""The values in the list never fall. Take out every node whose value is in the list more than
once, and return the head of what is left.
"""

from collections import Counter

from reference.kit import ListNode, build_list, list_values

NUMBER = 82
TITLE = "Remove Duplicates from Sorted List II"
PROTOTYPE = "struct ListNode* deleteDuplicates(struct ListNode* head)"
NAMESAKES = [83]
TWINS = [83]
EXAMPLES = """
Input: head = [-4,-4,0,6,6,6,9]
Output: [0,9]
Input: head = [7,7]
Output: []
"""
CONSTRAINTS = """
The number of nodes in the list is in the range [0, 300].
-100 <= Node.val <= 100
The list is sorted in non-decreasing order.
"""


class Solution:
    def deleteDuplicates(self, head: ListNode | None) -> ListNode | None:
        counts = Counter(list_values(head))
        return build_list([value for value in counts if counts[value] == 1])
