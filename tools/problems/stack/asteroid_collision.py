"""The asteroids lie along a line and all fly equally fast: a positive one to the right, a
negative one to the left. Without its sign, a value is a size. When two meet, the smaller is
destroyed, or both are if their sizes are equal. Return those that are left in the end, in
order.
"""

from reference.kit import Inputs, Random, ints

NUMBER = 735
TITLE = "Asteroid Collision"
PROTOTYPE = "int* asteroidCollision(int* asteroids, int asteroidsSize, int* returnSize)"
EXAMPLES = """
Input: asteroids = [-3,9,2,4,-6]
Output: [-3,9]
Input: asteroids = [7,1,-7,-2,5]
Output: [-2,5]
"""
CONSTRAINTS = """
2 <= asteroids.length <= 10^4
-1000 <= asteroids[i] <= 1000
asteroids[i] != 0
"""


class Solution:
    def asteroidCollision(self, asteroids: list[int]) -> list[int]:
        left: list[int] = []
        for asteroid in asteroids:
            while left and 0 < left[-1] < -asteroid:
                left.pop()
            if not left or left[-1] < 0 or asteroid > 0:
                left.append(asteroid)
            elif left[-1] == -asteroid:
                left.pop()
        return left


def cases(random: Random) -> Inputs:
    yield [[*ints(random, 9999, 1, 999), -1000]]
    yield [[1000] * 5000 + [-1000] * 5000]
