"""equations[i] names two variables, and the first divided by the second is values[i]. For each
query [c, d], return c / d, or -1.0 if the equations do not settle it. They settle nothing about
a variable that is in none of them, not even its quotient with itself.
"""

from math import isclose

from reference.kit import Input, Inputs, Random, shuffled

NUMBER = 399
TITLE = "Evaluate Division"
PROTOTYPE = (
    "double* calcEquation(char*** equations, int equationsSize, int* equationsColSize, "
    "double* values, int valuesSize, char*** queries, int queriesSize, int* queriesColSize, "
    "int* returnSize)"
)
EXAMPLES = """
Input: equations = [["x","y"],["z","y"]], values = [6.0,1.5], queries = [["x","z"],["w","w"]]
Output: [4.00000,-1.00000]
Input: equations = [["p","q"],["pq","r2"]], values = [0.25,7.0], queries = [["q","p"],["p","r2"]]
Output: [4.00000,-1.00000]
"""
CONSTRAINTS = """
1 <= equations.length, queries.length <= 20
equations[i].length == 2
queries[i].length == 2
1 <= equations[i][j].length, queries[i][j].length <= 5
equations[i][j] and queries[i][j] consist of lowercase English letters and digits.
values.length == equations.length
0.0 < values[i] <= 20.0
The equations do not contradict one another.
"""
NAMES = [*"abcdefghijklmnopqz09", "ab", "ba", "aa", "x1", "x10", "abcde", "abcdz"]


class Solution:
    def calcEquation(
        self, equations: list[list[str]], values: list[float], queries: list[list[str]]
    ) -> list[float]:
        # Each variable is an amount of a unit, which all that are linked to it share.
        unit = {name: name for pair in equations for name in pair}
        amount = dict.fromkeys(unit, 1.0)
        for (a, b), value in zip(equations, values):
            if unit[a] != unit[b]:
                factor = value * amount[b] / amount[a]
                for name in [name for name in unit if unit[name] == unit[a]]:
                    unit[name], amount[name] = unit[b], amount[name] * factor
        return [
            amount[c] / amount[d] if c in unit and unit[c] == unit.get(d) else -1.0
            for c, d in queries
        ]


def valid(equations: list[list[str]], values: list[float], queries: list[list[str]]) -> bool:
    is_paired = len(values) == len(equations) and all(len(pair) == 2 for pair in equations)
    if not is_paired or any(value < 1e-5 for value in values):  # LeetCode writes five decimals
        return False
    return all(map(isclose, Solution().calcEquation(equations, values, equations), values))


def draw(random: Random, size: int) -> Input:
    count = min(size, 20)
    names = random.sample(NAMES, random.randint(2, count + 3))
    amount = {name: random.choice([1, 2, 2.5, 4, 5, 8, 10, 20]) for name in names}
    equations = [random.sample(names, 2) for _ in range(count)]
    queries = [random.choices(names, k=2) for _ in range(random.randint(1, count))]
    return [equations, [amount[a] / amount[b] for a, b in equations], queries]


def cases(random: Random) -> Inputs:
    chain = shuffled(random, ([f"v{i}", f"v{i + 1}"] for i in range(20)))
    yield [chain, [1.7] * 20, [["v0", "v20"], ["v20", "v0"], ["v12", "v3"]]]
    apart = [[f"top{i}", f"low{i}"] for i in range(20)]  # the most variables
    yield [apart, [3.0] * 20, [pair[::-1] for pair in apart]]
