"""The values in numbers never fall, and exactly one pair of places holds values whose sum is
target. Return those two places, counted from 1, the smaller first. Aim for constant extra
memory.
"""

from collections import Counter

from reference.kit import Input, Inputs, OutOfReach, Random, ints

NUMBER = 167
TITLE = "Two Sum II - Input Array Is Sorted"
PROTOTYPE = "int* twoSum(int* numbers, int numbersSize, int target, int* returnSize)"
NAMESAKES = [1]
EXAMPLES = """
Input: numbers = [1,4,6,13], target = 10
Output: [2,3]
Input: numbers = [-5,-5,8], target = -10
Output: [1,2]
"""
CONSTRAINTS = """
2 <= numbers.length <= 3 * 10^4
-1000 <= numbers[i] <= 1000
numbers is sorted in non-decreasing order.
-1000 <= target <= 1000
Exactly one pair adds up to target.
"""


class Solution:
    def twoSum(self, numbers: list[int], target: int) -> list[int]:
        left, right = 0, len(numbers) - 1
        while left < right:
            total = numbers[left] + numbers[right]
            if total == target:
                return [left + 1, right + 1]
            if total < target:
                left += 1
            else:
                right -= 1
        raise OutOfReach("no two values add up to the target")


def valid(numbers: list[int], target: int) -> bool:
    supply = Counter(numbers)
    # Each pair is counted from both ends, and no value is its own partner.
    return sum(n * (supply[target - v] - (2 * v == target)) for v, n in supply.items()) == 2


def draw(random: Random, size: int) -> Input:
    """Only the planted pair is odd, and no other pair reaches their sum."""
    reach = random.choice([3, 12, 120])
    first, second, *others = (4 * value for value in ints(random, size + 1, -reach, reach))
    return [sorted([first + 1, second + 1, *others]), first + second + 2]


def cases(random: Random) -> Inputs:
    yield [[-3] * 29_998 + [4, 4], 8]
    yield [sorted(ints(random, 10_000, -1000, -600) + [3, 8] + ints(random, 19_998, 20, 500)), 11]
