"""citations[i] is how often an author's paper i has been cited. Return the largest h for which
h of the papers have at least h citations each.
"""

NUMBER = 274
TITLE = "H-Index"
PROTOTYPE = "int hIndex(int* citations, int citationsSize)"
NAMESAKES = [275]
TWINS = [275]
EXAMPLES = """
Input: citations = [4,9,0,2,7,4]
Output: 4
Input: citations = [50,0]
Output: 1
"""
CONSTRAINTS = """
1 <= citations.length <= 5000
0 <= citations[i] <= 1000
"""


class Solution:
    def hIndex(self, citations: list[int]) -> int:
        return sum(count >= rank for rank, count in enumerate(sorted(citations, reverse=True), 1))
