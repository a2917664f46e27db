"""The cities 0 to n - 1 and their roads form a tree. A pair [a, b] in connections is a one-way
road from a to b. Return the fewest roads to turn around so that every city can reach city 0.
"""

from reference.kit import Inputs, Random, shuffled

NUMBER = 1466
TITLE = "Reorder Routes to Make All Paths Lead to the City Zero"
PROTOTYPE = "int minReorder(int n, int** connections, int connectionsSize, int* connectionsColSize)"
EXAMPLES = """
Input: n = 5, connections = [[2,0],[2,4],[1,4],[0,3]]
Output: 2
Input: n = 2, connections = [[1,0]]
Output: 0
"""
CONSTRAINTS = """
2 <= n <= 5 * 10^4
connections.length == n - 1
connections[i].length == 2
0 <= connections[i][j] <= n - 1
connections forms a valid tree.
"""


class Solution:
    def minReorder(self, n: int, connections: list[list[int]]) -> int:
        near: list[list[int]] = [[] for _ in range(n)]
        for a, b in connections:
            near[a].append(b)
            near[b].append(a)
        parent, reached = {0: 0}, [0]
        for city in reached:
            for other in near[city]:
                if other not in parent:
                    parent[other] = city
                    reached.append(other)
        return sum(parent[b] == a for a, b in connections)


def cases(random: Random) -> Inputs:
    chain = [shuffled(random, [city, city - 1]) for city in range(49_999, 0, -1)]
    yield [50_000, chain]  # the far end comes first
