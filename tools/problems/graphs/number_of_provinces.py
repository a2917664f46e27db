"""isConnected[i][j] is 1 if a road joins the cities i and j. Cities that can reach each other
by roads, through other cities or not, form one province. Count the provinces.
"""

from reference.kit import Input, Random, edges

NUMBER = 547
TITLE = "Number of Provinces"
PROTOTYPE = "int findCircleNum(int** isConnected, int isConnectedSize, int* isConnectedColSize)"
EXAMPLES = """
Input: isConnected = [[1,0,0,1],[0,1,0,0],[0,0,1,1],[1,0,1,1]]
Output: 2
Input: isConnected = [[1,1],[1,1]]
Output: 1
"""
CONSTRAINTS = """
n == isConnected.length == isConnected[i].length
1 <= n <= 200
isConnected[i][j] is 0 or 1.
isConnected[i][i] == 1
isConnected[i][j] == isConnected[j][i]
"""


class Solution:
    def findCircleNum(self, isConnected: list[list[int]]) -> int:
        unseen, count = set(range(len(isConnected))), 0
        while unseen:
            province = [unseen.pop()]
            for city in province:
                near = [other for other in unseen if isConnected[city][other]]
                unseen.difference_update(near)
                province += near
            count += 1
        return count


def draw(random: Random, size: int) -> Input:
    """Few roads, so that there are several provinces, and long ones."""
    cities = range(min(size, 200))
    joined = [[int(a == b) for b in cities] for a in cities]
    for a, b in edges(random, cities, random.randint(0, len(cities))):
        joined[a][b] = joined[b][a] = 1
    return [joined]
