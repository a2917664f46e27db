"""Reading a page: its notation, its promises, and what must be declined."""

from __future__ import annotations

import re
import time
import unittest
from pathlib import Path
from unittest import mock

from reference.constraints.terms import length_at
from reference.inputs.collection import Source
from reference.inputs.small import first
from tests.pages import PAGES, Page

LENGTH = "1 <= nums.length <= 50"
ITEMS = f"{LENGTH}; 0 <= nums[i] <= 99"


def array_page(constraints: str, description: str = "Add them.", nums: str = "[3,1,3]") -> Page:
    return Page("nums:int1", description, constraints, f"[{nums}]")


class NotationTest(unittest.TestCase):
    def test_every_test_page_is_understood(self) -> None:
        for name, page in PAGES.items():
            with self.subTest(name):
                rules = page.rules()
                self.assertEqual(rules.unread, [])
                self.assertTrue(rules.is_buildable)

    def test_ways_to_write_a_bound(self) -> None:
        for line, most in {
            "1 <= n <= 105": 10**5,
            "1 <= n <= 2 * 10^4": 20_000,
            "1 <= n < 231": 2**31 - 1,
            "1 <= n <= 230 - 1": 2**30 - 1,
            "1 <= n <= 250": 250,
            "1 <= n <= 1,000,000": 10**6,
            "1e3 >= n >= 1": 1000,
            "n is between 1 and 77, inclusive.": 77,
        }.items():
            with self.subTest(line):
                rules = Page("n:long", "Count.", line, "[2]").rules()
                self.assertEqual(rules.unread, [])
                verdicts = [rules.holds([n]) for n in (0, 1, most, most + 1)]
                self.assertEqual(verdicts, [False, True, True, False])

    def test_an_example_settles_a_doubtful_power(self) -> None:
        rules = Page("n:int", "Count.", "1 <= n <= 220", "[5000]").rules()
        self.assertEqual([rules.holds([2**20]), rules.holds([2**20 + 1])], [True, False])

    def test_a_flattened_power_of_a_name_keeps_every_reading(self) -> None:
        bounds = "1 <= n <= 30; 1 <= k <= 2n - 1"
        rules = Page("n:int k:int", "Count.", bounds, "[1,1]").rules()
        inputs = ([2, 2], [2, 3], [5, 9], [5, 10])
        self.assertEqual([*map(rules.holds, inputs)], [True, False, True, False])

    def test_a_subscript_is_not_arithmetic(self) -> None:
        for line in ("ati < ati+1", "ati < ati + 1"):
            bounds = f"1 <= cars.length <= 9; 1 <= ati, speedi <= 99; {line}"
            rules = Page("cars:int2", "cars[i] = [ati, speedi].", bounds, "[[[1,5],[4,2]]]").rules()
            self.assertTrue(rules.holds([[[2, 1], [3, 1]]]))
            self.assertFalse(rules.holds([[[3, 1], [2, 1]]]))

    def test_only_an_example_shows_that_an_array_may_be_empty(self) -> None:
        for nums, shortest in (("[1]", 1), ("[]", 0)):
            rules = array_page("nums.length <= 5; 0 <= nums[i] <= 9", nums=nums).rules()
            self.assertEqual(rules.box[length_at(("nums",))], (shortest, 5))

    def test_describe(self) -> None:
        self.assertEqual(
            array_page(f"{ITEMS}; nums is sorted.", nums="[1,2]").rules().describe(),
            ["1 <= nums.length <= 50", "0 <= nums[i] <= 99", "nums[i] never falls"],
        )

    def test_caps_are_reported(self) -> None:
        rules = Page("n:long", "Count.", "1 <= n <= 10100", "[2]").rules()
        self.assertEqual(rules.capped, ["n is at most 10^18, not 10^100"])
        self.assertEqual(array_page(ITEMS).rules().capped, [])

    def test_increasing_is_strict_unless_an_example_repeats(self) -> None:
        for constraints, text in (
            (f"{ITEMS}; nums is sorted in increasing order.", "Add them."),
            (ITEMS, "You are given the seats nums in increasing order."),
        ):
            for nums, may_repeat in (("[1,2,5]", False), ("[1,1,5]", True)):
                rules = array_page(constraints, text, nums).rules()
                self.assertEqual(rules.holds([[4, 4]]), may_repeat)
                self.assertFalse(rules.holds([[4, 3]]))
        rules = array_page(ITEMS, "nums is given in non-decreasing order.", "[1,2,5]").rules()
        self.assertTrue(rules.holds([[4, 4]]))


class DeclineTest(unittest.TestCase):
    def test_a_rule_that_is_not_understood_is_quoted(self) -> None:
        for line in (
            "nums is not sorted",
            "nums is sorted or reversed",
            "All values of nums are unique except one",
            "nums is a valid schedule",
            "nums is a special array of unique values",
            "nums consists of distinct square numbers",
            "nums[i] is a prime",
            "nums[i] <= 2",  # the example has a 3
            "nums[i] <= __import__('os').getpid()",
            "nums 是一个山脉数组",
        ):
            with self.subTest(line):
                rules = array_page(f"{ITEMS}; {line}", nums="[1,2,3]").rules()
                self.assertEqual(rules.unread, [line])
                self.assertTrue(rules.is_buildable)

    def test_one_sum_over_two_arrays(self) -> None:
        line = "The sum of all values in nums and more does not exceed 200"
        bounds = f"{ITEMS}; 1 <= more.length <= 50; 0 <= more[i] <= 99"
        page = Page("nums:int1 more:int1", "Add them.", f"{bounds}; {line}", "[[1],[2]]")
        self.assertEqual(page.rules().unread, [line])

    def test_values_that_may_be_distinct_across_two_arrays(self) -> None:
        line = "All values of nums and more are unique"
        bounds = f"{ITEMS}; 1 <= more.length <= 50; 0 <= more[i] <= 99; {line}"
        page = Page("nums:int1 more:int1", "Add them.", bounds, "[[1],[2]]")
        self.assertEqual(page.rules().unread, [line])

    def test_a_mistake_of_ours_is_not_a_declined_page(self) -> None:
        with mock.patch("reference.constraints.reader.tie_sizes", side_effect=TypeError):
            self.assertRaises(TypeError, array_page(ITEMS).rules)

    def test_a_kind_that_cannot_be_built_is_the_first_reason(self) -> None:
        page = Page("root:graph", "Count.", "0 <= Node.val <= 9", "[[[2],[1]]]")
        self.assertIn("cannot be generated", page.rules().unread[0])

    def test_a_missing_bound(self) -> None:
        rules = array_page(LENGTH).rules()
        self.assertEqual(rules.unread, ["(no bound is given for nums[i])"])
        self.assertFalse(rules.is_buildable)

    def test_a_call_with_a_precondition(self) -> None:
        page, line = PAGES["class"], "look is only called on a full slot"
        rules = page._replace(constraints=f"{page.constraints}; {line}").rules()
        self.assertEqual((rules.unread, rules.calls_may_be_forbidden), ([line], False))

    def test_a_promise_about_the_answer(self) -> None:
        rules = array_page(ITEMS, "The answer fits in a 32-bit integer.").rules()
        self.assertEqual((rules.unread, rules.needs_answer), ([], True))
        self.assertEqual(rules.answer_limit, 2**31 - 1)
        self.assertFalse(array_page(ITEMS).rules().needs_answer)

    def test_long_text_takes_linear_time(self) -> None:
        page = array_page(ITEMS)
        start = time.process_time()
        for piece in ("(", "<", " ", "9", "n <= ", "<sup>", "a, ", "nums is sorted. ", "\n", "保"):
            page._replace(description=piece * 30_000).rules()
            page._replace(constraints=piece * 30_000).rules()
        self.assertLess(time.process_time() - start, 5)


class RulingTest(unittest.TestCase):
    def test_a_row_adds_rules_and_stands_in_for_the_rest(self) -> None:
        page = array_page(f"{ITEMS}; nums is tidy")
        self.assertEqual(page.rules("nums[0] == 3").unread, ["nums is tidy"])
        rules = page.rules("nums[0] == 3; that is all")
        self.assertEqual((rules.unread, rules.holds([[3]]), rules.holds([[4]])), ([], True, False))
        self.assertFalse(rules.holds([[3, 100]]), "the bounds are still the page's")

    def test_a_row_drops_the_description(self) -> None:
        page = array_page(ITEMS, "The days are distinct.", "[1,2]")
        self.assertFalse(page.rules().holds([[2, 2]]))
        self.assertTrue(page.rules("skip the description").holds([[2, 2]]))

    def test_a_row_declines(self) -> None:
        self.assertEqual(array_page(ITEMS).rules("decline: it is odd").unread, ["(it is odd)"])

    def test_a_row_names_what_the_page_misspells(self) -> None:
        rules = array_page(f"{ITEMS}; nmus[i] <= 3").rules("nmus means nums")
        self.assertEqual((rules.unread, rules.holds([[4]])), ([], False))

    def test_a_row_that_does_not_suit_the_page_is_not_used(self) -> None:
        page = array_page(f"{ITEMS}; nums is tidy")
        for statement in ("nums is distinct", "where len(nums) < 3", "where other", "s matches a"):
            with self.subTest(statement):
                rules = page.rules(f"nums[0] == 3; {statement}; that is all")
                self.assertEqual((rules.unread, rules.holds([[4]])), (["nums is tidy"], True))

    def test_only_a_row_is_evaluated(self) -> None:
        self.assertEqual(array_page(f"{ITEMS}; where nums").rules().unread, ["where nums"])

    def test_a_condition_sees_the_calls_of_a_class(self) -> None:
        rules = PAGES["class"].rules(
            "where calls[0][2] == 5 and min(n for _, n in sizes(calls, 'put', 'look')) >= 0"
        )
        calls = ["Shelf", "put", "look", "look"], [[2], [1, 5], [1], [1]]
        self.assertTrue(rules.holds([each[:3] for each in calls]))
        self.assertFalse(rules.holds([*calls]))

    def test_a_recipe_meets_a_condition_that_chance_seldom_does(self) -> None:
        page = array_page(ITEMS, nums="[3,3]")
        rules = page.rules("build nums as nums[:9] * 2; where nums[:len(nums) // 2] * 2 == nums")
        self.assertTrue(any(len(set(nums)) > 5 for (nums,) in first(Source(rules), 1)))

    def test_strings_are_spelt_in_a_format(self) -> None:
        page = Page("s:string", "Read it.", "1 <= s.length <= 99", '["x1.2"]')
        rules = page.rules(r"s matches [x-z]?\d{1,2}(\.(\d|no))+")
        texts = [text for (text,) in first(Source(rules), 1)]
        self.assertGreater(max(map(len, texts)), 50)
        self.assertEqual(set("".join(texts)), set("xyz0123456789.no"))
        self.assertFalse(rules.holds(["x1..2"]))

    def test_the_python_of_every_row_compiles(self) -> None:
        table = Path(__file__).parents[2].joinpath("testdata/rulings.tsv").read_text()
        for expression in re.findall(r"[\t;] ?(?:where|build \S+ as) (.+?)(?=; |$)", table, re.M):
            compile(expression, "rulings.tsv", "eval")
