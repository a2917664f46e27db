"""Room 0 is open, and every other room needs its key. rooms[i] lists the rooms whose keys lie
in room i. Say whether you can get into all the rooms.
"""

from reference.kit import Input, Inputs, Random, grid, shuffled, tree_edges

NUMBER = 841
TITLE = "Keys and Rooms"
PROTOTYPE = "bool canVisitAllRooms(int** rooms, int roomsSize, int* roomsColSize)"
EXAMPLES = """
Input: rooms = [[2],[],[0,1]]
Output: true
Input: rooms = [[1],[],[3,1],[2],[]]
Output: false
"""
CONSTRAINTS = """
n == rooms.length
2 <= n <= 1000
0 <= rooms[i].length <= 1000
1 <= sum(rooms[i].length) <= 3000
0 <= rooms[i][j] < n
All the values of rooms[i] are unique.
"""


class Solution:
    def canVisitAllRooms(self, rooms: list[list[int]]) -> bool:
        opened, pending = {0}, [0]
        for room in pending:
            pending += set(rooms[room]) - opened
            opened.update(rooms[room])
        return len(opened) == len(rooms)


def draw(random: Random, size: int) -> Input:
    """A way into every room, with a few keys moved or added."""
    size = min(size + 1, 1000)
    order = [0, *shuffled(random, range(1, size))]
    keys = tree_edges(random, order, random.choice([0, 2]))
    random.choice(keys)[0] = random.choice(order)
    rooms: list[set[int]] = [set() for _ in order]
    for room, key in keys + grid(random, random.randint(0, size // 2), 2, order):
        rooms[room].add(key)
    return [[shuffled(random, room) for room in rooms]]


def cases(random: Random) -> Inputs:
    yield [[[999], *([room - 1] for room in range(1, 1000))]]
    yield [[list(range(1000))] * 3 + [[]] * 997]
