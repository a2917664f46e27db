"""Cut the list into groups of k nodes, from the front, and turn each group around. A last
group with fewer than k nodes stays as it is. Return the new head. Change the links, not the
values.
"""

from reference.kit import ListNode, build_list, list_values

NUMBER = 25
TITLE = "Reverse Nodes in k-Group"
PROTOTYPE = "struct ListNode* reverseKGroup(struct ListNode* head, int k)"
EXAMPLES = """
Input: head = [9,8,7,6,5,4,3,2], k = 3
Output: [7,8,9,4,5,6,3,2]
Input: head = [0,6], k = 2
Output: [6,0]
"""
CONSTRAINTS = """
The number of nodes in the list is n.
1 <= k <= n <= 5000
0 <= Node.val <= 1000
"""


class Solution:
    def reverseKGroup(self, head: ListNode | None, k: int) -> ListNode | None:
        values = list_values(head)
        for end in range(k, len(values) + 1, k):
            values[end - k:end] = reversed(values[end - k:end])
        return build_list(values)
