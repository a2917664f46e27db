"""Each point is a pair [x, y]. A link between two points costs the difference of their x
plus the difference of their y, both taken without sign. Return the least total cost of
links by which every point can reach every other.
"""

NUMBER = 1584
TITLE = "Min Cost to Connect All Points"
PROTOTYPE = "int minCostConnectPoints(int** points, int pointsSize, int* pointsColSize)"
EXAMPLES = """
Input: points = [[1,1],[4,5],[1,3],[-2,1]]
Output: 10
Input: points = [[6,-6]]
Output: 0
"""
CONSTRAINTS = """
1 <= points.length <= 1000
points[i].length == 2
-10^6 <= points[i][j] <= 10^6
All values of points are unique.
"""


class Solution:
    def minCostConnectPoints(self, points: list[list[int]]) -> int:
        # Prim's algorithm: a cost is that of the cheapest link to a point already joined.
        x, y = points.pop()
        costs = [abs(x - a) + abs(y - b) for a, b in points]
        total = 0
        while points:
            nearest = costs.index(min(costs))
            total += costs.pop(nearest)
            x, y = points.pop(nearest)
            for index, (a, b) in enumerate(points):
                if (cost := abs(x - a) + abs(y - b)) < costs[index]:
                    costs[index] = cost
        return total
