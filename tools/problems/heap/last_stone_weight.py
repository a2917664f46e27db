"""stones holds the weights of some stones. While there are two or more, take out the two
heaviest and, unless they weigh the same, put back one stone that weighs their difference.
Return the weight of the stone that remains, or 0 if none does.
"""

from bisect import insort

NUMBER = 1046
TITLE = "Last Stone Weight"
PROTOTYPE = "int lastStoneWeight(int* stones, int stonesSize)"
EXAMPLES = """
Input: stones = [10,3,6,5]
Output: 2
Input: stones = [9,4,9,4]
Output: 0
"""
CONSTRAINTS = """
1 <= stones.length <= 30
1 <= stones[i] <= 1000
"""


class Solution:
    def lastStoneWeight(self, stones: list[int]) -> int:
        stones.sort()
        while len(stones) > 1:
            difference = stones.pop() - stones.pop()
            if difference:
                insort(stones, difference)
        return sum(stones)
