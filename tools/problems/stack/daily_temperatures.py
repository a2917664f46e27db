"""For each day, return how many days pass until the next one that is strictly warmer, or 0 if
none follows.
"""

NUMBER = 739
TITLE = "Daily Temperatures"
PROTOTYPE = "int* dailyTemperatures(int* temperatures, int temperaturesSize, int* returnSize)"
EXAMPLES = """
Input: temperatures = [60,52,52,58,71,40]
Output: [4,2,1,1,0,0]
Input: temperatures = [90,90]
Output: [0,0]
"""
CONSTRAINTS = """
1 <= temperatures.length <= 10^5
30 <= temperatures[i] <= 100
"""


class Solution:
    def dailyTemperatures(self, temperatures: list[int]) -> list[int]:
        waits = [0] * len(temperatures)
        waiting: list[int] = []
        for today, temperature in enumerate(temperatures):
            while waiting and temperatures[waiting[-1]] < temperature:
                day = waiting.pop()
                waits[day] = today - day
            waiting.append(today)
        return waits
