"""Each letter in tasks is a job that takes one unit of time. In each unit a processor does
one job or rests. It may take the jobs in any order, but at least n units must lie between
two jobs with the same letter. Return the fewest units in which it can do them all.
"""

from collections import Counter
from string import ascii_uppercase

from reference.kit import Inputs, Random, shuffled

NUMBER = 621
TITLE = "Task Scheduler"
PROTOTYPE = "int leastInterval(char* tasks, int tasksSize, int n)"
EXAMPLES = """
Input: tasks = ["X","Y","X","X"], n = 2
Output: 7
Input: tasks = ["P","P","Q","R","S"], n = 1
Output: 5
"""
CONSTRAINTS = """
1 <= tasks.length <= 10^4
tasks[i] is an uppercase English letter.
0 <= n <= 100
"""


class Solution:
    def leastInterval(self, tasks: list[str], n: int) -> int:
        counts = list(Counter(tasks).values())
        most = max(counts)
        # The commonest letters set the pace, unless the others overfill the gaps.
        return max(len(tasks), (most - 1) * (n + 1) + counts.count(most))


def cases(random: Random) -> Inputs:
    yield from ([shuffled(random, ascii_uppercase * 3), n] for n in (24, 25, 26))
