"""The values in each of the lists never fall. Link all their nodes into one such list, and
return its head. A list may be empty, and there may be no lists.
"""

from reference.kit import Inputs, ListNode, Random, build_list, ints, list_values

NUMBER = 23
TITLE = "Merge k Sorted Lists"
PROTOTYPE = "struct ListNode* mergeKLists(struct ListNode** lists, int listsSize)"
EXAMPLES = """
Input: lists = [[3,8],[],[-1,3,9],[5]]
Output: [-1,3,3,5,8,9]
Input: lists = [[],[]]
Output: []
"""
CONSTRAINTS = """
0 <= lists.length <= 10^4
0 <= lists[i].length <= 500
-10^4 <= lists[i][j] <= 10^4
lists[i] is sorted in non-decreasing order.
The sum of lists[i].length will not exceed 10^4.
"""


class Solution:
    def mergeKLists(self, lists: list[ListNode | None]) -> ListNode | None:
        return build_list(sorted(value for head in lists for value in list_values(head)))


def valid(lists: list[list[int]]) -> bool:
    """LeetCode accepts looking at every list for each node, so that must stay affordable."""
    nodes = sum(map(len, lists))
    return nodes <= 10_000 and nodes * len(lists) <= 50_000_000


def cases(random: Random) -> Inputs:
    for sizes in ([500] * 20, [0, 1] * 5000, [2] * 5000):
        yield [[sorted(ints(random, size, -10_000, 10_000)) for size in sizes]]
