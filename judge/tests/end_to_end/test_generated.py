"""Inputs from a page's Constraints."""

import json

from .support import PLAIN, JudgeTest, outcome

PAGE = """Give the largest value.
Input: nums = [3,9,3]
Output: 9
Constraints:
1 <= nums.length <= 2000
-50 <= nums[i] <= 50
"""
LARGEST = """int largest(int *nums, int numsSize) {
    int best = %s;
    for (int i = 0; i < numsSize; i++) if (nums[i] > best) best = nums[i];
    return best;
}"""
RIGHT, STARTS_AT_0 = LARGEST % "nums[0]", LARGEST % "0"
SMALL_BUFFER = LARGEST % "nums[0], copy[1000];\nmemcpy(copy, nums, 4 * numsSize); best = *copy"
REFERENCE = "class Solution:\n    def largest(self, nums):\n        return %s\n"


class Generated(JudgeTest):
    def judged(self, code, *options, page=PAGE, python=None):
        self.write("a.txt", page)
        if python:
            self.write("a.py", python)
        [report] = self.reports(*options, self.write("a.c", code))
        return report

    def test_a_pass_says_what_it_covered(self):
        report = self.judged(RIGHT)
        self.assertEqual((outcome(report), report["examples"], report["compared"]), ("pass", 1, 1))
        self.assertGreaterEqual(report["generated"], 200)
        self.assertIn(f"and {report['generated']} generated inputs", self.cjudge("a.c").stdout)
        report = self.judged(RIGHT, python=REFERENCE % "max(nums)")
        self.assertEqual(report["compared"], report["passed"])

    def test_a_wrong_answer_is_shrunk_and_gdb_stops_on_it(self):
        report = self.judged(STARTS_AT_0, python=REFERENCE % "max(nums)")
        self.assertEqual(report["findings"][0]["input"], "nums = [-1]")
        self.assertIn("the expected answer came from a.py.", report["notes"])
        session = self.execute(PLAIN, "--debug", "a.c", input="print *nums@numsSize\n").stdout
        self.assertIn("Wrong Answer on a generated input, nums = [-1]", session)
        self.assertIn("$1 = {-1}\n", session)

    def test_a_long_input_is_described_and_can_be_had_whole(self):
        shown = self.judged(SMALL_BUFFER)["findings"][0]["input"]
        self.assertRegex(shown, r"^nums = \[.*\.\.\.\] \(1\d\d\d items")
        printed = self.cjudge("--print-input", "a.c")
        self.assertEqual(printed.returncode, 1)
        self.assertGreater(len(json.loads(printed.stdout)), 1000)
        self.write("long.txt", printed.stdout)
        for name in ("long.txt", "@long.txt"):
            [report] = self.reports(f"--input={name}", "a.c")
            self.assertRegex(outcome(report), "^Runtime Error: out-of-bounds")

    def test_too_slow_says_how_the_time_grew(self):
        cubic = "nums[0];\nfor (volatile long i = 0; i < 9L * numsSize * numsSize * numsSize; i++)"
        report = self.judged(LARGEST % f"{cubic} continue")
        self.assertRegex(outcome(report), r"^Time Limit.* <3> .* times the input took \d+ times")

    def test_a_rule_that_cannot_be_honoured_leaves_the_examples_until_a_hook_fills_in(self):
        page, needs_3 = PAGE + "Some value is a prime.\n", RIGHT.replace("{", "{ assert(*nums);", 1)
        self.assertEqual(self.judged(needs_3, page=page)["generated"], 0)
        headline = self.cjudge("a.c").stdout.partition("\n")[0]
        self.assertRegex(headline, '^Accepted on the examples alone .*"Some value is a prime')
        for hook in (
            "def valid(nums):\n    return nums[0] in (2, 3, 5, 7)",
            "def cases(random):\n    yield [[2, *random.choices(range(50), k=3)]]",
        ):
            report = self.judged(needs_3, page=page, python=hook)
            self.assertEqual(outcome(report), "pass")
            self.assertGreater(report["generated"], 20, hook)
        helper = "def valid(nums):\n    return True\n" + REFERENCE % "valid(nums) and max(nums)"
        self.assertEqual(self.judged(needs_3, page=page, python=helper)["generated"], 0)
        misfit = self.judged(RIGHT, python="def cases(random):\n    yield ['text']")
        self.assertRegex(outcome(misfit), r"^refused: .*cases\(\).* not an array")

    def test_a_reference_is_asked_only_what_it_can_answer(self):
        report = self.judged(STARTS_AT_0, python=REFERENCE % "max(n for n in nums if n >= 0)")
        self.assertEqual(outcome(report), "pass")
        self.assertRegex(report["notes"][0], r"raised an error .* on \d+ generated inputs")
        slow = REFERENCE % "max(nums) + 0 * sum(range(9 ** len(nums[:15])))"
        report = self.judged(RIGHT, python=slow)
        self.assertEqual(outcome(report), "pass")
        self.assertTrue(10 < report["compared"] < report["passed"], report)

    def test_another_right_answer_on_a_generated_input_fails_nothing(self):
        page = PAGE.replace("Give the largest value.", "Return any value that is not the least.")
        self.assertEqual(outcome(self.judged(RIGHT, page=page, python=REFERENCE % 9)), "pass")

    def test_the_cache_never_changes_a_verdict(self):
        def findings():
            return self.judged(STARTS_AT_0, python=REFERENCE % "max(nums)")["findings"]

        first = findings()
        [entry] = self.cache.glob("cjudge/*")
        whole = entry.read_bytes()
        for damaged in (b"", whole[:99], whole.replace(b"-1", b"-2")):
            entry.write_bytes(damaged)
            self.assertEqual(findings(), first)
            self.assertEqual(entry.read_bytes(), whole)
        self.env["XDG_CACHE_HOME"] = "/proc/nowhere"
        self.assertEqual(findings(), first)

    def test_a_change_to_a_module_of_the_reference_is_seen(self):
        python = "import floor\n" + REFERENCE % "max(*nums, floor.LEAST)"
        for least, pattern in ((0, "pass"), (-99, "Wrong Answer")):
            self.write("floor.py", f"LEAST = {least}")
            self.assertRegex(outcome(self.judged(STARTS_AT_0, python=python)), f"^{pattern}")

    def test_the_rules_can_be_shown_and_generation_turned_off(self):
        report = self.judged(SMALL_BUFFER, "--examples-only")
        self.assertEqual((outcome(report), report["generated"]), ("pass", 0))
        rules = self.cjudge("--rules", "a.c").stdout
        self.assertRegex(rules, r"(?s)-50 <= nums\[i\] <= 50\n.*large inputs, .*\(2000 items")
