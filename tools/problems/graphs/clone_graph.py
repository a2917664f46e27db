"""You get node 1 of a connected graph whose edges go both ways, or NULL if it has no nodes.
Build a copy that shares no memory with it, and return the copy's node 1. The nodes' values
are 1, 2, 3 and so on, and a case lists the neighbours of each node in that order.
"""

from reference.kit import Input, Inputs, Node, Random, edges, shuffled, tree_edges

NUMBER = 133
TITLE = "Clone Graph"
PROTOTYPE = "struct Node* cloneGraph(struct Node* s)"
EXAMPLES = """
Input: adjList = [[2,3],[1,3],[1,2,4],[3]]
Output: [[2,3],[1,3],[1,2,4],[3]]
Input: adjList = [[2],[1]]
Output: [[2],[1]]
"""
CONSTRAINTS = """
The number of nodes in the graph is in the range [0, 100].
1 <= Node.val <= 100
All Node.val are unique.
Each edge is listed once at each of its ends, and no node is its own neighbour.
The graph is connected.
"""


class Solution:
    def cloneGraph(self, s: Node | None) -> Node | None:
        if not s:
            return None
        copies, pending = {s: Node(s.val)}, [s]
        for node in pending:
            for neighbor in node.neighbors:
                if neighbor not in copies:
                    copies[neighbor] = Node(neighbor.val)
                    pending.append(neighbor)
                copies[node].neighbors.append(copies[neighbor])
        return copies[s]


def check(adjList: list[list[int]], answer: list[list[int]]) -> bool:
    """A node's neighbours may come in any order."""
    return [sorted(row) for row in answer] == [sorted(row) for row in adjList]


def valid(adjList: list[list[int]]) -> bool:
    links = {(a, b) for a, row in enumerate(adjList, 1) for b in row}
    if len(links) < sum(map(len, adjList)) or any(a == b or (b, a) not in links for a, b in links):
        return False
    reached = [1] if adjList else []
    for node in reached:
        reached += set(adjList[node - 1]).difference(reached)
    return len(reached) == len(adjList)


def connected(random: Random, size: int, extra: int, reach: int = 0) -> Input:
    labels = shuffled(random, range(1, size + 1))
    rows: list[set[int]] = [set() for _ in labels]
    for a, b in tree_edges(random, labels, reach) + edges(random, labels, extra):
        rows[a - 1].add(b)
        rows[b - 1].add(a)
    return [[sorted(row) for row in rows]]


def draw(random: Random, size: int) -> Input:
    nodes = random.randint(2, 10)
    return connected(random, nodes, random.randint(0, nodes))


def cases(random: Random) -> Inputs:
    yield [[]]
    yield [[[]]]
    yield from (connected(random, 100, 0, reach=1), connected(random, 100, 200))
    yield connected(random, 100, 4950)  # every possible edge
