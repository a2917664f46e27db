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
        self.assertGreaterEqual(report["generated"], 5000)
        text = self.cjudge("a.c").stdout
        self.assertRegex(text, "(?s)^Accepted, with answers checked on the examples alone.*a.ref.c")
        self.assertIn(f"and {report['generated']} generated inputs", text)
        self.assertIn("answers checked on the examples alone", self.cjudge(".").stdout)
        report = self.judged(RIGHT, python=REFERENCE % "max(nums)")
        self.assertEqual(report["compared"], report["passed"])
        self.assertRegex(self.cjudge("a.c").stdout, r"^Accepted \(")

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
            "def draw(random, size):\n    return [[2, *random.choices(range(3), k=size % 5)]]",
        ):
            report = self.judged(needs_3, page=page, python=hook)
            self.assertEqual(outcome(report), "pass")
            self.assertGreater(report["generated"], 20, hook)
        helper = "def valid(nums):\n    return True\n" + REFERENCE % "valid(nums) and max(nums)"
        self.assertEqual(self.judged(needs_3, page=page, python=helper)["generated"], 0)
        misfit = self.judged(RIGHT, python="def cases(random):\n    yield ['text']")
        self.assertRegex(outcome(misfit), r"^refused: .*cases\(\).* not an array")

    def test_only_a_deliberate_error_of_the_reference_forbids_an_input(self):
        report = self.judged(STARTS_AT_0, python=REFERENCE % "max(n for n in nums if n >= 0)")
        self.assertEqual(outcome(report), "pass")
        self.assertRegex(report["notes"][0], r"failed with .ValueError.* ran uncompared")
        crashes = RIGHT.replace("{", "{ assert(numsSize > 1);", 1)
        report = self.judged(crashes, python=REFERENCE % "max(nums[1], *nums)")
        self.assertRegex(outcome(report), "^Runtime Error")
        self.assertIn("the reference fails on this input too", report["notes"][0])
        forbids = REFERENCE.replace("return", "assert len(nums) > 1; return") % "max(nums)"
        self.assertEqual(outcome(self.judged(crashes, python=forbids)), "pass")

    def test_a_slow_reference_stops_at_the_same_input_with_any_cache(self):
        slow, reports = REFERENCE % "max(nums) + 0 * sum(range(4 ** len(nums[:25])))", []
        for cache in ("one", "two"):
            self.env["XDG_CACHE_HOME"] = str(self.cache / cache)
            reports.append(self.judged(RIGHT, python=slow))
        self.assertEqual(outcome(reports[0]), "pass")
        self.assertTrue(1000 < reports[0]["compared"] < reports[0]["passed"], reports[0])
        self.assertEqual(reports[0]["compared"], reports[1]["compared"])
        self.assertRegex(reports[0]["notes"][0], r"ran out of steps on \d+ inputs.* nums = ")

    def test_a_broken_reference_is_no_pass_and_hides_no_fault(self):
        for body in ("self.largest(nums)", "(", "max(nums) + 1"):
            self.assertRegex(outcome(self.judged(RIGHT, python=REFERENCE % body)), "^refused.*a.py")
        self.assertRegex(outcome(self.judged(SMALL_BUFFER)), "^Runtime Error")
        hangs = REFERENCE.replace("return", "while 0 in nums: pass\n        return") % "max(nums)"
        report = self.judged(RIGHT, python=hangs)
        self.assertRegex(outcome(report), r"^refused: .*does not finish on nums = \[0\]")

    def test_an_imported_check_counts_and_a_leak_beside_an_open_answer_has_no_verdict(self):
        page = PAGE.replace("Give the largest value.", "Return any of the values.")
        leaks = "int largest(int *nums, int numsSize) { malloc(4); return *nums; }"
        self.assertRegex(outcome(self.judged(leaks, page=page)), "^None: leak")
        self.write("checker.py", "def check(nums, answer):\n    return answer in nums")
        report = self.judged(leaks, page=page, python="from checker import check")
        self.assertEqual((report["verdict"], report["compared"] > 5000), ("Accepted", True))

    def test_a_constant_of_the_code_is_tried(self):
        page = PAGE.replace("50", "10^6")
        marker = RIGHT.replace("{", "{ assert(*nums != -765432);", 1)
        self.assertEqual(self.judged(marker, page=page)["findings"][0]["input"], "nums = [-765432]")

    def test_a_pass_without_large_inputs_says_so(self):
        report = self.judged(RIGHT, python="def valid(nums):\n    return len(nums) < 20")
        self.assertRegex("".join(report["notes"]), "no input of full size .* a.py")

    def test_a_slow_pass_says_so_in_its_first_line(self):
        quadratic = "nums[0];\nfor (volatile long i = 0; i < 200L * numsSize * numsSize; i++)"
        code = LARGEST % f"{quadratic} if (numsSize < 2000 || best != -50) break"
        self.assertTrue(self.judged(code)["may_be_too_slow"])
        text = self.cjudge("a.c").stdout
        self.assertRegex(text, r"(?s)^Accepted, but it may be too slow.*line\s+3")

    def test_calls_that_a_reference_forbids_are_left_out(self):
        page = """Input: ["Pile","put","take"], [[],[4],[]]
Output: [null,null,4]
Constraints:
1 <= x <= 9
At most 50 calls will be made.
take will only be called when the pile is not empty.
"""
        code = """typedef struct { int n, items[50]; } Pile;
Pile *pileCreate() { return calloc(1, sizeof(Pile)); }
void pilePut(Pile *obj, int x) { obj->items[obj->n++] = x; }
int pileTake(Pile *obj) { return obj->items[--obj->n]; }
void pileFree(Pile *obj) { free(obj); }"""
        python = """class Pile(list):
    def put(self, x): self.append(x)
    def take(self): %s; return self.pop()"""
        report = self.judged(code, page=page, python=python % "pass")
        self.assertIn("assert against them in a reference", report["examples_only"])
        report = self.judged(code, python=python % "assert self", page=page)
        self.assertEqual((outcome(report), report["generated"] > 1000), ("pass", True))
        self.write("a.c", code.replace("[--obj->n]", "[--obj->n > 1 ? 0 : obj->n]"))
        names, _ = self.cjudge("--print-input", "a.c").stdout.splitlines()
        self.assertEqual(json.loads(names), ["Pile", "put", "put", "put", "take"])
        (self.folder / "a.py").unlink()
        for test, is_generated in (("obj->n > 0", True), ("obj", False)):
            self.write("a.ref.c", code.replace("return obj->", f"assert({test}); return obj->"))
            report = self.judged(code, page=page)
            self.assertEqual((outcome(report), report["generated"] > 500), ("pass", is_generated))

    def test_another_right_answer_on_a_generated_input_fails_nothing(self):
        page = PAGE.replace("Give the largest value.", "Return any value that is not the least.")
        self.assertEqual(outcome(self.judged(RIGHT, page=page, python=REFERENCE % 9)), "pass")

    def test_the_cache_never_changes_a_verdict(self):
        self.env["XDG_CACHE_HOME"] = str(self.cache)

        def findings():
            return self.judged(STARTS_AT_0, python=REFERENCE % "max(nums)")["findings"]

        first = findings()
        entry = max(self.cache.glob("cjudge/*"), key=lambda path: path.stat().st_size)
        whole = entry.read_bytes()
        for damaged in (b"", whole[:99], whole[:500] + b"-" + whole[501:]):
            entry.write_bytes(damaged)
            self.assertEqual(findings(), first)
            self.assertEqual(entry.read_bytes(), whole)
        self.env["XDG_CACHE_HOME"] = "/proc/nowhere"
        self.assertEqual(findings(), first)
        self.env |= {"XDG_CACHE_HOME": "relative", "HOME": str(self.cache)}
        self.assertEqual(findings(), first)
        self.assertFalse((self.folder / "relative").exists())
        self.assertTrue((self.cache / ".cache/cjudge").exists())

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
