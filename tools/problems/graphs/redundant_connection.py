"""The n edges join the nodes 1 to n, and go both ways. They are a tree and one edge more.
Return an edge whose removal leaves a tree; of all such edges, the one that is listed last.
"""

from reference.kit import Input, Inputs, Random, shuffled, tree_edges

NUMBER = 684
TITLE = "Redundant Connection"
PROTOTYPE = (
    "int* findRedundantConnection(int** edges, int edgesSize, int* edgesColSize, int* returnSize)"
)
EXAMPLES = """
Input: edges = [[2,4],[1,4],[1,2],[3,4]]
Output: [1,2]
Input: edges = [[1,5],[2,3],[4,5],[2,5],[3,4]]
Output: [3,4]
"""
CONSTRAINTS = """
n == edges.length
3 <= n <= 1000
edges[i].length == 2
1 <= edges[i][0] < edges[i][1] <= n
All values of edges are unique.
The graph is connected.
"""


def closing_edges(pairs: list[list[int]]) -> list[list[int]]:
    """Those whose ends the earlier ones have joined already."""
    leader = list(range(len(pairs) + 1))

    def find(node: int) -> int:
        while leader[node] != node:
            leader[node] = leader[leader[node]]
            node = leader[node]
        return node

    closing = []
    for a, b in pairs:
        if find(a) == find(b):
            closing.append([a, b])
        leader[find(a)] = find(b)
    return closing


class Solution:
    def findRedundantConnection(self, edges: list[list[int]]) -> list[int]:
        return closing_edges(edges)[0]


def valid(edges: list[list[int]]) -> bool:
    pairs = {(a, b) for a, b in edges if 1 <= a < b <= len(edges)}
    return len(pairs) == len(edges) and len(closing_edges(edges)) == 1


def draw(random: Random, size: int) -> Input:
    labels = shuffled(random, range(1, min(size + random.randint(2, 6), 1000) + 1))
    pairs = [sorted(pair) for pair in tree_edges(random, labels, random.choice([0, 2]))]
    while (extra := sorted(random.sample(labels, 2))) in pairs:
        pass
    return [shuffled(random, [*pairs, extra])]


def cases(random: Random) -> Inputs:
    yield [[*([node, node + 1] for node in range(1, 1000)), [1, 1000]]]
    yield [[*([1, node] for node in range(2, 1001)), [999, 1000]]]
