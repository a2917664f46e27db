import itertools
import math
import re
import unittest
from collections import Counter
from pathlib import Path
from random import Random

import generate
from reference import nodes
from reference.hidden import SEED
from reference.loader import load

ROOT = Path(__file__).resolve().parents[2]


def problem(name):
    return load(next(ROOT.glob(f"tools/problems/*/{name}.py")))


def solution(name):
    return problem(name).Solution()


def inputs(name):
    return list(problem(name).cases(Random(SEED)))


class References(unittest.TestCase):
    def test_committed_data_is_current(self):
        files = generate.generate()
        stale = [path.name for path, text in files.items() if path.read_text() != text]
        stale += [path.name for path in ROOT.glob("testdata/cases/*") if path not in files]
        self.assertEqual(stale, [], "run make testdata")

    def test_every_problem_has_a_correct_solution(self):
        problems = {path.stem for path in ROOT.glob("tools/problems/*/*.py")}
        self.assertEqual({path.stem for path in ROOT.glob("testdata/solutions/*.c")}, problems)

    def test_n_queens_cases_and_counts(self):
        page = (ROOT / "testdata/cases/n_queens.txt").read_text()
        self.assertEqual(re.findall(r"Input: n = (\d+)\nOutput: ", page), list("412356789"))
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
            found = sorted(map(sorted, reference.threeSum(nums)))
            self.assertEqual(found, sorted(map(list, trios)))

    def test_cases_keep_their_promises(self):
        for nums, target in inputs("two_sum"):
            supply = Counter(nums)
            partners = sum(supply[target - value] - (2 * value == target) for value in nums)
            self.assertEqual(partners, 2, "Two Sum has exactly one answer")
        for candidates, target in inputs("combination_sum"):
            ways = solution("combination_sum").combinationSum(candidates, target)
            self.assertLess(len(ways), 150)

    def test_nodes_round_trip(self):
        for name, values in (
            ("list", [3, 1, 2]),
            ("tree", [5, 4, 8, 11, None, 13, 4, 7, 2]),
            ("random-list", [[7, None], [8, 0], [9, 2]]),
            ("graph", [[2, 3], [1], [1]]),
            ("nary-tree", [1, None, 2, 3, None, None, 4]),
        ):
            kind = nodes.KINDS[name]
            self.assertEqual(kind.write(kind.build(values)), values)
            self.assertEqual(kind.write(kind.build([])), [])
