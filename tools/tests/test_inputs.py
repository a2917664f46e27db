"""Every generated, shrunk and scaled input keeps its page's rules, by an independent check."""

from __future__ import annotations

import json
import os
import subprocess
import sys
import unittest
from functools import cache
from itertools import islice
from pathlib import Path
from random import Random
from typing import Callable

from reference.inputs import large, small, special
from reference.inputs.collection import Source
from reference.inputs.shrinking import scaled, smaller
from reference.inputs.sizes import size_of
from reference.interface import Input, Interface
from tests.pages import PAGES, Page, method

LONG = Page("nums:int1", "Add them.", "0 <= nums.length <= 10^5; -99 <= nums[i] <= 99", "[[1]]")


def parsed(texts: list[str]) -> list[Input]:
    return [json.loads(text) for text in texts]


@cache
def generated(name: str) -> list[Input]:
    """The first inputs, their mutants, and last the largest."""
    source = Source(PAGES[name].rules())
    first = small.first(source, 1)
    mutants = small.SmallInputs(source, 2)
    for values in first * 2:
        mutants.offer(mutants.mutated(values))
    return first + mutants.inputs + parsed(large.largest(source, 1, range(large.ALWAYS_FULL)))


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
    def test_inputs_of_every_batch_are_allowed(self) -> None:
        for name, page in PAGES.items():
            with self.subTest(name):
                source = Source(page.rules())
                texts = large.ladder(source, 1)[0] + small.around_numbers(source, 1, [31, 99], True)
                inputs = generated(name) + parsed(texts)
                self.assertEqual([each for each in inputs if not page.allows(*each)][:1], [])
                self.assertGreaterEqual(len(inputs), 200)

    def test_there_are_thousands_and_they_differ(self) -> None:
        texts = small.dense(Source(LONG.rules()), 1)
        self.assertGreaterEqual(len(set(texts)), 5000)
        self.assertLessEqual(max(map(size_of, parsed(texts))), 100)

    def test_the_edges_and_the_sizes_between_are_reached(self) -> None:
        source = Source(LONG.rules())
        for wanted in ([], [0], [-99], [99]):
            self.assertIn([wanted], small.first(source, 2))
        self.assertIn([[99] * 10**5], parsed(large.largest(source, 2, range(3))))
        sizes = {size_of(each).bit_length() for each in parsed(large.ladder(source, 2)[0])}
        self.assertLessEqual({8, 9, 10, 11, 12, 14}, sizes)

    def test_a_table_is_both_as_tall_and_as_wide_as_its_area_allows(self) -> None:
        sizes = "m == g.length; n == g[i].length; 1 <= m, n <= 900; m * n <= 900"
        source = Source(Page("g:int2", "", f"{sizes}; 0 <= g[i][j] <= 9", "[[[1]]]").rules())
        inputs = parsed(large.largest(source, 1, range(len(large.SHAPES))))
        shapes = {(len(table), len(table[0])) for [table] in inputs}
        self.assertLessEqual({(30, 30), (1, 900), (900, 1), (2, 450), (450, 2)}, shapes)

    def test_powers_and_limits_are_tried_as_numbers_and_as_text(self) -> None:
        for page, wanted in (
            (Page("a:int b:int", "Add.", "0 <= a, b <= 10^9", "[4, 4]"), "[9999,9999]"),
            (Page("s:string", "Read.", "s.length <= 20; s consists of digits and '-'", '["1"]'),
             '["-2147483648"]'),
        ):
            texts = small.around_numbers(Source(page.rules()), 1, special.ALWAYS, False)
            self.assertIn(wanted, texts)

    def test_digits_leave_the_names_of_calls_alone(self) -> None:
        methods = [method("Note", ""), method("put", "s:string")]
        bounds = "1 <= s.length <= 20; s consists of digits"
        page = Page(Interface(methods, is_class=True), "", bounds, '[["Note","put"],[[],["1"]]]')
        source = Source(page.rules(), False, draw=lambda *_: page.inputs()[0])
        inputs = parsed(small.around_numbers(source, 1, [2**31], False))
        self.assertIn([["Note", "put"], [[], ["2147483648"]]], inputs)
        self.assertEqual({tuple(names) for names, _ in inputs}, {("Note", "put")})

    def test_few_inputs_are_all_taken(self) -> None:
        source = Source(Page("n:int", "Count.", "1 <= n <= 900", "[4]").rules())
        self.assertEqual(set(small.dense(source, 1)), {f"[{n}]" for n in range(1, 901) if n != 4})

    def test_valid_filters(self) -> None:
        rules = PAGES["window"].rules()
        inputs = small.first(Source(rules, valid=lambda values: sum(values[0]) % 3 == 1), 1)
        self.assertGreaterEqual(len(inputs), 200)
        self.assertEqual({sum(values[0]) % 3 for values in inputs}, {1})
        self.assertEqual(small.first(Source(rules, valid=lambda _: False), 1), [])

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
                for values in generated(name)[::-90]:
                    for each in islice(smaller(rules, values), 25):
                        self.assertTrue(page.allows(*each), each)
                smallest = shrunk(page, generated(name)[-1], lambda *_: True)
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
                values = max(generated(name), key=size_of)
                found = scaled(page.rules(), values, 0.25)
                assert found is not None
                self.assertTrue(page.allows(*found), found)
                self.assertAlmostEqual(size_of(found) / size_of(values), 0.25, delta=0.12)

    def test_the_character_is_kept(self) -> None:
        found = scaled(PAGES["window"].rules(), [[7] * 999 + [1], 500], 0.1)
        self.assertEqual(found, [[7] * 99 + [1], 50])
