"""Besides next, each node has a pointer named random, to any node of the list or to nothing.
Return a copy made wholly of new nodes, whose pointers lead to the matching new nodes, and
leave the original as it was. A test writes a node as [value, index that random leads to].
"""

from reference.kit import (
    Any, Input, Inputs, Node, Random, build_random_list, ints, random_list_values,
)

NUMBER = 138
TITLE = "Copy List with Random Pointer"
PROTOTYPE = "struct Node* copyRandomList(struct Node* head)"
EXAMPLES = """
Input: head = [[5,2],[-8,null],[5,0]]
Output: [[5,2],[-8,null],[5,0]]
Input: head = [[4,0]]
Output: [[4,0]]
"""
CONSTRAINTS = """
The number of nodes in the list is in the range [0, 1000].
-10^4 <= Node.val <= 10^4
Node.random is null or points to a node of the list.
"""


class Solution:
    def copyRandomList(self, head: Node | None) -> Node | None:
        return build_random_list(random_list_values(head))


def valid(head: list[list[Any]]) -> bool:
    return all(index is None or 0 <= index < len(head) for _, index in head)


def draw(random: Random, size: int) -> Input:
    """Often with equal values, which do not tell nodes apart."""
    size, reach = min(size, 1000), random.choice([1, 10_000])
    values = ints(random, size, -reach, reach)
    return [[[value, random.choice([None, *ints(random, 3, 0, size - 1)])] for value in values]]


def cases(random: Random) -> Inputs:
    yield from ([[]], draw(random, 1000), [[[7, 999 - index] for index in range(1000)]])
