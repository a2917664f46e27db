"""Each list holds the decimal digits of a number, one to a node, with the ones digit first.
Return their sum as such a list.
"""

from itertools import product

from reference.kit import Inputs, ListNode, Random, build_list, list_values

NUMBER = 2
TITLE = "Add Two Numbers"
PROTOTYPE = "struct ListNode* addTwoNumbers(struct ListNode* l1, struct ListNode* l2)"
NAMESAKES = [445]
TWINS = [445]
EXAMPLES = """
Input: l1 = [8,1], l2 = [5,0,3]
Output: [3,2,3]
Input: l1 = [7,9], l2 = [3]
Output: [0,0,1]
"""
CONSTRAINTS = """
The number of nodes in each linked list is in the range [1, 100].
0 <= Node.val <= 9
A list does not end in 0, unless that is its only digit.
"""


def number_in(head: ListNode | None) -> int:
    return int("".join(map(str, reversed(list_values(head)))))


def digits_of(number: int) -> list[int]:
    return [int(digit) for digit in reversed(str(number))]


class Solution:
    def addTwoNumbers(self, l1: ListNode | None, l2: ListNode | None) -> ListNode | None:
        return build_list(digits_of(number_in(l1) + number_in(l2)))


def valid(l1: list[int], l2: list[int]) -> bool:
    return all(len(number) == 1 or number[-1] != 0 for number in (l1, l2))


def cases(random: Random) -> Inputs:
    # Carries that run far, and numbers too long for any integer type.
    for a, b in product((0, 1, 8999, 10**30 + 1, 10**100 - 1), repeat=2):
        yield [digits_of(a), digits_of(b)]
