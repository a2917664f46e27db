"""Every generated, shrunk and scaled input keeps its page's rules, by an independent check."""

from __future__ import annotations

import os
import subprocess
import sys
import unittest
from functools import cache
from itertools import islice
from pathlib import Path
from random import Random
from typing import Callable

from reference.inputs import Generated, generate, scaled, size_of, smaller
from reference.interface import Input
from tests.pages import PAGES, Page

LONG = Page("nums:int1", "Add them.", "0 <= nums.length <= 10^5; -99 <= nums[i] <= 99", "[[1]]")


@cache
def generated(name: str) -> list[Generated]:
    return generate(PAGES[name].rules(), Random(1))


def shrunk(page: Page, values: Input, fails: Callable[..., bool]) -> Input:
    """As a judgement does it: 40 rounds of 30 candidates."""
    rules = page.rules()
    for _ in range(40):
        found = next((each for each in islice(smaller(rules, values), 30) if fails(*each)), None)
        if found is None:
            break
        values = found
    return values


class GenerateTest(unittest.TestCase):
    def test_inputs_are_allowed_many_and_new(self) -> None:
        for name, page in PAGES.items():
            with self.subTest(name):
                inputs = [each.values for each in generated(name)]
                self.assertEqual([each for each in inputs if not page.allows(*each)][:1], [])
                self.assertGreaterEqual(len(inputs), 200)
                with_examples = inputs + page.inputs()
                self.assertEqual(len(set(map(repr, with_examples))), len(with_examples))

    def test_small_ones_come_first(self) -> None:
        for name in PAGES:
            with self.subTest(name):
                small = [size_of(each.values) for each in generated(name) if not each.is_maximal]
                self.assertEqual(small, sorted(small))
                self.assertTrue(all(each.is_maximal for each in generated(name)[len(small):]))
                self.assertIn(len(generated(name)) - len(small), range(2, 7))

    def test_the_edges_are_reached(self) -> None:
        inputs = generate(LONG.rules(), Random(2))
        small = [each.values[0] for each in inputs if not each.is_maximal]
        for wanted in ([], [0], [-99], [99]):
            self.assertIn(wanted, small)
        self.assertLessEqual(max(map(len, small)), 100)
        self.assertIn(Generated([[99] * 10**5], True), inputs)

    def test_few_inputs_are_all_taken(self) -> None:
        inputs = generate(Page("n:int", "Count.", "1 <= n <= 9", "[4]").rules(), Random(1))
        self.assertEqual([each.values[0] for each in inputs], [1, 2, 3, 5, 6, 7, 8, 9])
        self.assertEqual([inputs[0].is_maximal, inputs[-1].is_maximal], [False, True])

    def test_valid_filters(self) -> None:
        rules = PAGES["window"].rules()
        inputs = generate(rules, Random(1), lambda values: sum(values[0]) % 3 == 1)
        self.assertGreaterEqual(len(inputs), 200)
        self.assertEqual({sum(each.values[0]) % 3 for each in inputs}, {1})
        self.assertEqual(generate(rules, Random(1), lambda _: False), [])

    def test_another_process_makes_the_same_inputs(self) -> None:
        code = (
            "from tests.test_inputs import generated;"
            "print([generated(name) for name in ('words', 'graph', 'class')])"
        )
        printed = subprocess.check_output(
            [sys.executable, "-c", code], cwd=Path(__file__).parents[1], text=True,
            env=os.environ | {"PYTHONHASHSEED": "7"},
        )
        self.assertTrue(printed == f"{[generated(n) for n in ('words', 'graph', 'class')]}\n")


class ShrinkTest(unittest.TestCase):
    def test_candidates_are_allowed_and_lead_to_a_small_input(self) -> None:
        for name, page in PAGES.items():
            with self.subTest(name):
                rules = page.rules()
                for values, _ in generated(name)[::-30]:
                    for each in islice(smaller(rules, values), 25):
                        self.assertTrue(page.allows(*each), each)
                smallest = shrunk(page, generated(name)[-1].values, lambda *_: True)
                self.assertLessEqual(size_of(smallest), 11 if name == "class" else 6)
                self.assertEqual(list(smaller(rules, smallest)), [])

    def test_a_long_failure_ends_uniform_and_at_its_threshold(self) -> None:
        start = [Random(1).choices(range(-99, 100), k=20_000)]
        self.assertEqual(shrunk(LONG, start, lambda nums: len(nums) > 1000), [[0] * 1001])

    def test_the_item_that_matters_is_found(self) -> None:
        start = [[5] * 700 + [-70] + [8] * 900]
        self.assertEqual(shrunk(LONG, start, lambda nums: min(nums, default=0) < -20), [[-21]])

    def test_valid_filters_candidates(self) -> None:
        found = list(smaller(LONG.rules(), [[4, 7, 9]], lambda values: 7 in values[0]))
        self.assertEqual({7 in nums for nums, in found}, {True})


class ScaleTest(unittest.TestCase):
    def test_scaled_inputs_are_allowed_and_about_the_size(self) -> None:
        for name, page in PAGES.items():
            with self.subTest(name):
                values = max((each.values for each in generated(name)), key=size_of)
                found = scaled(page.rules(), values, 0.25)
                assert found is not None
                self.assertTrue(page.allows(*found), found)
                self.assertAlmostEqual(size_of(found) / size_of(values), 0.25, delta=0.12)

    def test_the_character_is_kept(self) -> None:
        found = scaled(PAGES["window"].rules(), [[7] * 999 + [1], 500], 0.1)
        self.assertEqual(found, [[7] * 99 + [1], 50])
