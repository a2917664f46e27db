"""Each point is a pair [x, y]. Return the k points that are nearest to [0, 0] in a straight
line, in any order. No tie leaves it open which points those are.
"""

NUMBER = 973
TITLE = "K Closest Points to Origin"
PROTOTYPE = (
    "int** kClosest(int** points, int pointsSize, int* pointsColSize, int k, int* returnSize, "
    "int** returnColumnSizes)"
)
ORDER = "any-order"
EXAMPLES = """
Input: points = [[0,6],[4,-4],[-7,1]], k = 1
Output: [[4,-4]]
Input: points = [[2,1],[8,0],[-1,2]], k = 2
Output: [[2,1],[-1,2]]
"""
CONSTRAINTS = """
1 <= k <= points.length <= 10^4
points[i].length == 2
-10^4 <= points[i][j] <= 10^4
The k-th nearest point is strictly nearer than the next one.
"""


def squared_distance(point: list[int]) -> int:
    return point[0] * point[0] + point[1] * point[1]


class Solution:
    def kClosest(self, points: list[list[int]], k: int) -> list[list[int]]:
        return sorted(points, key=squared_distance)[:k]


def valid(points: list[list[int]], k: int) -> bool:
    distances = sorted(map(squared_distance, points))
    return k == len(points) or distances[k - 1] < distances[k]
