"""Reading a page: its notation, its promises, and what must be declined."""

from __future__ import annotations

import time
import unittest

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

    def test_a_subscript_is_not_arithmetic(self) -> None:
        for line in ("ati < ati+1", "ati < ati + 1"):
            bounds = f"1 <= cars.length <= 9; 1 <= ati, speedi <= 99; {line}"
            rules = Page("cars:int2", "cars[i] = [ati, speedi].", bounds, "[[[1,5],[4,2]]]").rules()
            self.assertTrue(rules.holds([[[2, 1], [3, 1]]]))
            self.assertFalse(rules.holds([[[3, 1], [2, 1]]]))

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

    def test_a_promise_in_the_description_is_quoted(self) -> None:
        for promise in (
            "You may assume that some pair adds up to 4",
            "Such a pair always exists",
            "The tests are chosen so that the answer exists and fits in 32 bits",
            "题目数据保证答案存在",
        ):
            with self.subTest(promise):
                self.assertEqual(array_page(ITEMS, promise).rules().unread, [promise])

    def test_one_sum_over_two_arrays(self) -> None:
        line = "The sum of all values in nums and more does not exceed 200"
        bounds = f"{ITEMS}; 1 <= more.length <= 50; 0 <= more[i] <= 99"
        page = Page("nums:int1 more:int1", "Add them.", f"{bounds}; {line}", "[[1],[2]]")
        self.assertEqual(page.rules().unread, [line])

    def test_sizes_and_notes_that_only_the_description_gives(self) -> None:
        bounds = "1 <= g.length, g[i].length <= 9; 0 <= g[i][j] <= 9"
        rules = Page("g:int2", "Given a square matrix g, add.", bounds, "[[[1]]]").rules()
        self.assertEqual([rules.holds([g]) for g in ([[2]], [[1, 2]])], [True, False])

    def test_a_question_is_not_a_promise(self) -> None:
        rules = array_page(ITEMS, "Return the number of distinct sums.", "[1,2,3]").rules()
        self.assertEqual(rules.unread, [])
        self.assertTrue(rules.holds([[2, 2]]))

    def test_a_hint_that_an_example_breaks_is_not_kept(self) -> None:
        self.assertTrue(array_page(ITEMS, "The ranks are distinct.").rules().holds([[2, 2]]))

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
        self.assertEqual(rules.unread, [line])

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
