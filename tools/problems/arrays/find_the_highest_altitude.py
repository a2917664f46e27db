"""A ride starts at height 0, and its leg i changes the height by gain[i]. Return the greatest
height that the rider is at, the start included.
"""

from itertools import accumulate

NUMBER = 1732
TITLE = "Find the Highest Altitude"
PROTOTYPE = "int largestAltitude(int* gain, int gainSize)"
EXAMPLES = """
Input: gain = [3,-5,8,-2]
Output: 6
Input: gain = [-7,4]
Output: 0
"""
CONSTRAINTS = """
1 <= gain.length <= 100
-100 <= gain[i] <= 100
"""


class Solution:
    def largestAltitude(self, gain: list[int]) -> int:
        return max(accumulate(gain, initial=0))
