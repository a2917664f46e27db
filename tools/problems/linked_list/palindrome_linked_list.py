"""Say whether the list's values read the same from both ends. Aim for linear time and constant
extra memory.
"""

from reference.kit import Input, Inputs, ListNode, Random, ints, list_values

NUMBER = 234
TITLE = "Palindrome Linked List"
PROTOTYPE = "bool isPalindrome(struct ListNode* head)"
SAME_NAME = [9, 125]
EXAMPLES = """
Input: head = [7,0,3,0,7]
Output: true
Input: head = [5,5,8,5]
Output: false
"""
CONSTRAINTS = """
The number of nodes in the list is in the range [1, 10^5].
0 <= Node.val <= 9
"""


class Solution:
    def isPalindrome(self, head: ListNode | None) -> bool:
        values = list_values(head)
        return values == values[::-1]


def draw(random: Random, size: int) -> Input:
    """A palindrome, perhaps with one value changed."""
    half = ints(random, min((size + 1) // 2, 50_000), 0, random.choice([1, 9]))
    values = half + half[:size // 2][::-1]
    if random.random() < 0.5:
        values[random.randrange(len(values))] = random.randint(0, 9)
    return [values]


def cases(random: Random) -> Inputs:
    half = ints(random, 49_999, 0, 9)
    yield from ([half + middle + half[::-1]] for middle in ([3, 3], [3, 4]))
