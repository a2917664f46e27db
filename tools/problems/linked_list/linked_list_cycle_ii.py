"""If following next from head goes round for ever, return the first node that is reached twice.
If not, return NULL. In a test, pos is the index of the node that the last one links back to, or
-1. Your function is not told pos. Leave the list as it is, and aim for constant extra memory.
"""

from reference.kit import Input, Inputs, ListNode, Random, ints

NUMBER = 142
TITLE = "Linked List Cycle II"
PROTOTYPE = "struct ListNode* detectCycle(struct ListNode* head)"
EXAMPLES = """
Input: head = [6,1,8,5,2], pos = 2
Output: tail connects to node index 2
Input: head = [4,4], pos = -1
Output: no cycle
"""
CONSTRAINTS = """
The number of nodes in the list is in the range [0, 10^4].
-10^5 <= Node.val <= 10^5
-1 <= pos < 10^4
pos is -1 or the index of a node.
"""


class Solution:
    def detectCycle(self, head: ListNode | None) -> ListNode | None:
        seen = set()
        while head and head not in seen:
            seen.add(head)
            head = head.next
        return head


def valid(head: list[int], pos: int) -> bool:
    return -1 <= pos < len(head)


def draw(random: Random, size: int) -> Input:
    length, reach = min(size, 10_000), random.choice([0, 2, 100_000])
    return [ints(random, length, -reach, reach), random.randrange(-1, length)]


def cases(random: Random) -> Inputs:
    yield from ([ints(random, 10_000, -100_000, 100_000), pos] for pos in (-1, 5001))
