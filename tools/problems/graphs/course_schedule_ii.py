"""Courses are numbered from 0 to numCourses - 1. A pair [a, b] in prerequisites means that
b must be passed before a is begun. Return any order in which all the courses can be passed,
or an empty array if there is none.
"""

from collections import defaultdict

from reference.kit import Inputs, Random, course_plans

NUMBER = 210
TITLE = "Course Schedule II"
PROTOTYPE = (
    "int* findOrder(int numCourses, int** prerequisites, int prerequisitesSize, "
    "int* prerequisitesColSize, int* returnSize)"
)
EXAMPLES = """
Input: numCourses = 3, prerequisites = [[0,2],[1,2],[0,1]]
Output: [2,1,0]
Input: numCourses = 4, prerequisites = [[1,2],[2,3],[3,1]]
Output: []
"""
CONSTRAINTS = """
1 <= numCourses <= 2000
0 <= prerequisites.length <= numCourses * (numCourses - 1)
prerequisites[i].length == 2
0 <= prerequisites[i][j] < numCourses
prerequisites[i][0] != prerequisites[i][1]
All values of prerequisites are unique.
"""


class Solution:
    def findOrder(self, numCourses: int, prerequisites: list[list[int]]) -> list[int]:
        missing = [0] * numCourses
        unlocks = defaultdict(list)
        for course, earlier in prerequisites:
            missing[course] += 1
            unlocks[earlier].append(course)
        order = [course for course in range(numCourses) if not missing[course]]
        for earlier in order:
            for course in unlocks[earlier]:
                missing[course] -= 1
                if not missing[course]:
                    order.append(course)
        return order if len(order) == numCourses else []


def check(numCourses: int, prerequisites: list[list[int]], answer: list[int]) -> bool:
    if sorted(answer) != list(range(numCourses)):
        return not answer and not Solution().findOrder(numCourses, prerequisites)
    place = {course: index for index, course in enumerate(answer)}
    return all(place[earlier] < place[course] for course, earlier in prerequisites)


def valid(numCourses: int, prerequisites: list[list[int]]) -> bool:
    # LeetCode accepts a pass over all the pairs for each course, so they stay few.
    return len(prerequisites) <= 10_000 and all(a != b for a, b in prerequisites)


def cases(random: Random) -> Inputs:
    return course_plans(random)
