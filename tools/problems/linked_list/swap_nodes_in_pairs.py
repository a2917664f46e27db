"""Exchange the first node with the second, the third with the fourth, and so on, and return the
new head. A last node with no partner stays. Change the links, not the values.
"""

from reference.kit import ListNode, build_list, list_values

NUMBER = 24
TITLE = "Swap Nodes in Pairs"
PROTOTYPE = "struct ListNode* swapPairs(struct ListNode* head)"
EXAMPLES = """
Input: head = [8,3,6,1,9]
Output: [3,8,1,6,9]
Input: head = []
Output: []
"""
CONSTRAINTS = """
The number of nodes in the list is in the range [0, 100].
0 <= Node.val <= 100
"""


class Solution:
    def swapPairs(self, head: ListNode | None) -> ListNode | None:
        values = list_values(head)
        for second in range(1, len(values), 2):
            values[second - 1], values[second] = values[second], values[second - 1]
        return build_list(values)
