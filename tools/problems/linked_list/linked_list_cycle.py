"""Say whether following next from head goes round for ever. In a test, pos is the index of the
node that the last one links back to, or -1 if it links to none. Your function is not told
pos. Aim for constant extra memory.
"""

from reference.kit import Inputs, ListNode, Random, ints

NUMBER = 141
TITLE = "Linked List Cycle"
PROTOTYPE = "bool hasCycle(struct ListNode* head)"
EXAMPLES = """
Input: head = [6,1,8,5,2], pos = 2
Output: true
Input: head = [4,4], pos = -1
Output: false
"""
CONSTRAINTS = """
The number of nodes in the list is in the range [0, 10^4].
-10^5 <= Node.val <= 10^5
-1 <= pos < 10^4
pos is -1 or the index of a node.
"""


class Solution:
    def hasCycle(self, head: ListNode | None) -> bool:
        seen = set()
        while head and head not in seen:
            seen.add(head)
            head = head.next
        return head is not None


def valid(head: list[int], pos: int) -> bool:
    return -1 <= pos < len(head)


def cases(random: Random) -> Inputs:
    yield from ([ints(random, 10_000, -100_000, 100_000), pos] for pos in (-1, 0))
