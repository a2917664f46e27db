"""Relink the list so that it takes its nodes from the two ends in turn: the first, the last,
the second, the second last, and so on. Change the links, not the values.
"""

from reference.kit import Inputs, ListNode, Random, list_nodes

NUMBER = 143
TITLE = "Reorder List"
PROTOTYPE = "void reorderList(struct ListNode* head)"
EXAMPLES = """
Input: head = [10,20,30,40,50,60]
Output: [10,60,20,50,30,40]
Input: head = [7,3,9]
Output: [7,9,3]
"""
CONSTRAINTS = """
The number of nodes in the list is in the range [1, 5 * 10^4].
1 <= Node.val <= 1000
"""
LONG = 20_000


class Solution:
    def reorderList(self, head: ListNode | None) -> None:
        nodes = list_nodes(head)
        order = [node for pair in zip(nodes, reversed(nodes)) for node in pair][:len(nodes)]
        for node, following in zip(order, [*order[1:], None]):
            node.next = following


def longest() -> list[int]:
    return [place % 997 + 1 for place in range(50_000)]


def valid(head: list[int]) -> bool:
    """LeetCode accepts walking to the tail again for each node, so only one list is any longer."""
    return len(head) <= LONG or head == longest()


def cases(random: Random) -> Inputs:
    yield [longest()]
