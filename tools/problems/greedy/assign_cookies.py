"""Child i is happy with one cookie of size g[i] or more, and s holds the sizes of your cookies.
No cookie can be split or shared. Return how many children you can make happy.
"""

NUMBER = 455
TITLE = "Assign Cookies"
PROTOTYPE = "int findContentChildren(int* g, int gSize, int* s, int sSize)"
EXAMPLES = """
Input: g = [5,2,9,4], s = [4,1,6,3]
Output: 3
Input: g = [7], s = []
Output: 0
"""
CONSTRAINTS = """
1 <= g.length <= 3 * 10^4
0 <= s.length <= 3 * 10^4
1 <= g[i] <= 2^31 - 1
1 <= s[i] <= 2^31 - 1
"""


class Solution:
    def findContentChildren(self, g: list[int], s: list[int]) -> int:
        wishes = sorted(g, reverse=True)
        for size in sorted(s):
            if wishes and wishes[-1] <= size:
                wishes.pop()
        return len(g) - len(wishes)
