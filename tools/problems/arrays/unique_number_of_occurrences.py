"""Count how often each value is in arr, and say whether those counts are all different."""

from collections import Counter

from reference.kit import Inputs, Random, distinct, shuffled

NUMBER = 1207
TITLE = "Unique Number of Occurrences"
PROTOTYPE = "bool uniqueOccurrences(int* arr, int arrSize)"
EXAMPLES = """
Input: arr = [8,-5,8]
Output: true
Input: arr = [4,0,4,9,0]
Output: false
"""
CONSTRAINTS = """
1 <= arr.length <= 1000
-1000 <= arr[i] <= 1000
"""


class Solution:
    def uniqueOccurrences(self, arr: list[int]) -> bool:
        counts = Counter(arr).values()
        return len(set(counts)) == len(counts)


def cases(random: Random) -> Inputs:
    values = [-1000, *distinct(random, 42, -999, 999), 1000]
    arr = shuffled(random, [value for count, value in enumerate(values, 1) for _ in range(count)])
    yield from ([arr], [[*arr, values[-2]]])  # the most counts that can differ, and then one tie
