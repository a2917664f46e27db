"""Both lists are in rising order. Link their nodes into one list in rising order, and return
its head. Each has 0 to 50 nodes with values from -100 to 100.
"""

from __future__ import annotations

from random import Random
from typing import Any, Iterator

from reference.nodes import ListNode, build_list, list_values

NUMBER = 21
TITLE = "Merge Two Sorted Lists"
PROTOTYPE = "struct ListNode* mergeTwoLists(struct ListNode* list1, struct ListNode* list2)"
ORDER = "exact"


class Solution:
    def mergeTwoLists(self, list1: ListNode | None, list2: ListNode | None) -> ListNode | None:
        return build_list(sorted(list_values(list1) + list_values(list2)))


def cases(random: Random) -> Iterator[list[Any]]:
    yield [[2, 5, 9], [3, 5, 7]]
    yield [[], []]
    yield [[], [6]]
    yield [[6], []]
    yield [[4, 4], [4, 4, 4]]
    yield [[50, 60, 100], [-100, -1, 0]]
    yield [[-3], [1, 2, 8, 9]]
    for sizes in ((7, 20), (50, 50)):
        yield [sorted(random.randint(-100, 100) for _ in range(size)) for size in sizes]
