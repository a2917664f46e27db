"""Courses are numbered from 0 to numCourses - 1. A pair [a, b] in prerequisites means that
b must be passed before a is begun. Say whether all the courses can be passed.
"""

from collections import defaultdict

from reference.kit import Inputs, Random, course_plans

NUMBER = 207
TITLE = "Course Schedule"
PROTOTYPE = (
    "bool canFinish(int numCourses, int** prerequisites, int prerequisitesSize, "
    "int* prerequisitesColSize)"
)
EXAMPLES = """
Input: numCourses = 3, prerequisites = [[0,2],[1,2],[0,1]]
Output: true
Input: numCourses = 4, prerequisites = [[1,2],[2,3],[3,1]]
Output: false
"""
CONSTRAINTS = """
1 <= numCourses <= 2000
0 <= prerequisites.length <= 5000
prerequisites[i].length == 2
0 <= prerequisites[i][j] < numCourses
All values of prerequisites are unique.
"""


class Solution:
    def canFinish(self, numCourses: int, prerequisites: list[list[int]]) -> bool:
        missing = [0] * numCourses
        unlocks = defaultdict(list)
        for course, earlier in prerequisites:
            missing[course] += 1
            unlocks[earlier].append(course)
        passed = [course for course in range(numCourses) if not missing[course]]
        for earlier in passed:
            for course in unlocks[earlier]:
                missing[course] -= 1
                if not missing[course]:
                    passed.append(course)
        return len(passed) == numCourses


def cases(random: Random) -> Inputs:
    return course_plans(random)
