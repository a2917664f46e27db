"""The values in each list never fall. Link the nodes of both into one such list, and return
its head.
"""

from reference.kit import Inputs, ListNode, Random, build_list, ints, list_values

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


def cases(random: Random) -> Inputs:
    yield [[], []]
    yield [[6], []]
    yield [[4, 4], [4, 4, 4]]
    yield [[50, 60, 100], [-100, -1, 0]]
    yield [[-3], [1, 2, 8, 9]]
    for sizes in ((7, 20), (50, 50)):
        yield [sorted(ints(random, size, -100, 100)) for size in sizes]
