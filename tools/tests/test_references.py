import itertools
import math
import unittest
from collections import Counter
from pathlib import Path
from random import Random

import generate
from reference import nodes
from reference.loader import load

ROOT = Path(__file__).resolve().parents[2]
SAMPLES = ROOT / "testdata/submissions"


def solution(name):
    return load(ROOT / f"tools/problems/{name}.py").Solution()


def inputs(name):
    problem = load(ROOT / f"tools/problems/{name}.py")
    return list(problem.cases(Random(problem.NUMBER)))


class References(unittest.TestCase):
    def test_committed_data_is_current(self):
        files = generate.generate()
        stale = [path.name for path, text in files.items() if path.read_text() != text]
        stale += [path.name for path in ROOT.glob("testdata/cases/*") if path not in files]
        self.assertEqual(stale, [], "run make testdata")

    def test_every_problem_has_a_passing_and_a_failing_sample(self):
        texts = {path: path.read_bytes() for path in SAMPLES.glob("*/*.c")}
        for path in ROOT.glob("tools/problems/*.py"):
            call = f"{generate.Prototype(load(path).PROTOTYPE).function}(".encode()
            passes = {file.parent.name == "pass" for file, text in texts.items() if call in text}
            self.assertEqual(passes, {True, False}, path.name)

    def test_n_queens_cases_and_counts(self):
        self.assertEqual(inputs("n_queens"), [[n] for n in (4, 1, 2, 3, 5, 6, 7, 8, 9)])
        counts = [len(solution("n_queens").solveNQueens(n)) for n in range(1, 10)]
        self.assertEqual(counts, [1, 0, 0, 2, 10, 4, 40, 92, 352])

    def test_n_queens_agrees_with_filtering_permutations(self):
        for n in range(1, 10):
            boards = [
                ["".join(".Q"[c == queen] for c in range(n)) for queen in queens]
                for queens in itertools.permutations(range(n))
                if len({r + c for r, c in enumerate(queens)}) == n
                and len({r - c for r, c in enumerate(queens)}) == n
            ]
            self.assertEqual(solution("n_queens").solveNQueens(n), boards)

    def test_parentheses_come_in_catalan_numbers(self):
        for n in range(1, 9):
            strings = solution("generate_parentheses").generateParenthesis(n)
            self.assertEqual(len(set(strings)), math.comb(2 * n, n) // (n + 1))

    def test_three_sum_agrees_with_brute_force(self):
        random, reference = Random(15), solution("three_sum")
        for _ in range(200):
            nums = [random.randint(-4, 4) for _ in range(random.randint(3, 9))]
            trios = {trio for trio in itertools.combinations(sorted(nums), 3) if sum(trio) == 0}
            self.assertEqual(reference.threeSum(nums), sorted(map(list, trios)))

    def test_cases_keep_their_promises(self):
        for nums, target in inputs("two_sum"):
            supply = Counter(nums)
            partners = sum(supply[target - value] - (2 * value == target) for value in nums)
            self.assertEqual(partners, 2, "Two Sum has exactly one answer")
        for candidates, target in inputs("combination_sum"):
            ways = solution("combination_sum").combinationSum(candidates, target)
            self.assertLess(len(ways), 150)

    def test_nodes_round_trip(self):
        for values in ([], [1], [1, None, 2, 3], [5, 4, 8, 11, None, 13, 4, 7, 2]):
            self.assertEqual(nodes.tree_values(nodes.build_tree(values)), values)
        self.assertEqual(nodes.list_values(nodes.build_list([3, 1, 2])), [3, 1, 2])
