"""Pair the first node of the list with the last, the second with the second last, and so on.
Return the largest sum of the two values of a pair.
"""

from reference.kit import ListNode, list_values

NUMBER = 2130
TITLE = "Maximum Twin Sum of a Linked List"
PROTOTYPE = "int pairSum(struct ListNode* head)"
EXAMPLES = """
Input: head = [3,8,1,2,6,4]
Output: 14
Input: head = [20,5]
Output: 25
"""
CONSTRAINTS = """
The number of nodes in the list is n.
2 <= n <= 10^5
n is even.
1 <= Node.val <= 10^5
"""


class Solution:
    def pairSum(self, head: ListNode) -> int:
        values = list_values(head)
        return max(a + b for a, b in zip(values, reversed(values)))
