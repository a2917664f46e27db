"""Two lists may run into the very same nodes and end together. Return the first node that they
share, or NULL, and leave both lists as they were. In a test, that node holds intersectVal and
comes after skipA nodes of listA and skipB nodes of listB; an intersectVal of 0 means that they
share none. Your function is given only the two heads.
"""

from reference.kit import Input, Inputs, ListNode, Random, ints, list_nodes

NUMBER = 160
TITLE = "Intersection of Two Linked Lists"
PROTOTYPE = "struct ListNode* getIntersectionNode(struct ListNode* headA, struct ListNode* headB)"
EXAMPLES = """
Input: intersectVal = 7, listA = [3,5,7,2], listB = [5,7,2], skipA = 2, skipB = 1
Output: Intersected at '7'
Input: intersectVal = 0, listA = [9,4], listB = [6,1,4], skipA = 2, skipB = 3
Output: No intersection
"""
CONSTRAINTS = """
1 <= listA.length, listB.length <= 3 * 10^4
1 <= Node.val <= 10^5
0 <= intersectVal <= 10^5
0 <= skipA <= listA.length
0 <= skipB <= listB.length
Unless intersectVal is 0, both lists go on with it after their skips, and are equal from there.
"""


class Solution:
    def getIntersectionNode(self, headA: ListNode, headB: ListNode) -> ListNode | None:
        in_a = set(list_nodes(headA))
        return next((node for node in list_nodes(headB) if node in in_a), None)


def valid(value: int, a: list[int], b: list[int], skip_a: int, skip_b: int) -> bool:
    for values, skip in ((a, skip_a), (b, skip_b)):
        if not (values and 0 <= skip <= len(values) <= 30_000):
            return False
        if not 1 <= min(values) <= max(values) <= 100_000:
            return False
    return value == 0 or (a[skip_a:] == b[skip_b:] and a[skip_a:skip_a + 1] == [value])


def joined(a: list[int], b: list[int], shared: list[int]) -> Input:
    return [shared[0] if shared else 0, a + shared, b + shared, len(a), len(b)]


def draw(random: Random, size: int) -> Input:
    most, highest = min(size, 15_000), random.choice([1, 3, 100_000])
    return joined(*(ints(random, random.randint(0, most), 1, highest) for _ in range(3)))


def cases(random: Random) -> Inputs:
    yield joined(ints(random, 10_000, 1, 9), [4] * 7, ints(random, 20_000, 1, 100_000))
    yield joined([5] * 2999, [5] * 30_000, [])
