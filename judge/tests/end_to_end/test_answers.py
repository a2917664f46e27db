"""Where the right answers and the page come from: a reference in C, a library, another tool."""

import json

from .support import JudgeTest, outcome
from .test_generated import PAGE, REFERENCE, RIGHT, STARTS_AT_0

SHORT_PAGE = PAGE.replace("2000", "3").replace("50", "9")


class ReferenceInC(JudgeTest):
    def judged(self, code, reference, *options, page=SHORT_PAGE):
        self.write("a.txt", page)
        self.write("a.ref.c", reference)
        return self.reports(*options, self.write("a.c", code))[0]

    def test_it_answers_generated_inputs_and_shrinks_them(self):
        sloppy = RIGHT.replace("{", "{ malloc(9);", 1) + "\nint main(void) { return 1; }"
        report = self.judged(STARTS_AT_0, sloppy)
        self.assertEqual(report["findings"][0]["input"], "nums = [-1]")
        self.assertIn("the expected answer came from a.ref.c.", report["notes"])
        report = self.judged(RIGHT, sloppy)
        self.assertEqual((outcome(report), report["compared"]), ("pass", report["passed"]))
        self.assertEqual(self.judged(RIGHT, sloppy, "--input=[-4,-2]")["expected"], "-2")

    def test_it_comes_before_python_whose_hooks_still_apply(self):
        self.write("a.py", "def valid(nums):\n    return max(nums) >= 0\n" + REFERENCE % 9)
        self.assertEqual(outcome(self.judged(STARTS_AT_0, RIGHT)), "pass")

    def test_any_file_can_be_named(self):
        self.write("other/slow.c", RIGHT)
        report = self.judged(STARTS_AT_0, STARTS_AT_0, "--reference=other/slow.c")
        self.assertRegex(outcome(report), "^Wrong Answer")
        report = self.judged(RIGHT, RIGHT, "--reference=absent.c")
        self.assertRegex(outcome(report), "^refused: .*absent.c")

    def test_its_faults_are_never_the_solutions(self):
        for reference, pattern in (
            (RIGHT.replace("best;", "worst;"), "does not compile: .*a.ref.c:4: "),
            (RIGHT.replace("best;", "7;"), r"a.ref.c \(line 1\) contradicts the example at"),
            (RIGHT.replace("int largest", "double largest"), "another prototype"),
        ):
            self.assertRegex(outcome(self.judged(RIGHT, reference)), f"^refused: .*{pattern}")
        for fault, words in (("nums[3] = 0", r"buffer-overflow \(line 1"), ("for (;;)", "steps")):
            reference = RIGHT.replace("{", f"{{ if (numsSize == 3 && *nums == -9) {fault};", 1)
            report = self.judged(RIGHT, reference)
            self.assertEqual(outcome(report), "pass")
            self.assertRegex(report["notes"][0], f"a.ref.c .*{words}.* ran uncompared")

    def test_an_input_that_it_would_forbid_never_runs(self):
        forbidding = RIGHT.replace("{", "{ assert(*nums % 2);", 1)
        for state in ("", "static volatile int calls; calls++;"):
            report = self.judged(forbidding, forbidding.replace("{", "{" + state, 1))
            self.assertEqual((outcome(report), report["compared"]), ("pass", report["passed"]))
            self.assertEqual(report["generated"] > 2000, not state)
        self.assertIn("might have turned them down too", "".join(report["notes"]))

    def test_a_loop_that_takes_no_steps_is_a_hang(self):
        hanging = RIGHT.replace("{", "{ if (numsSize == 1) for (;;);", 1)
        self.assertRegex(outcome(self.judged(RIGHT, hanging)), "^refused: .*does not finish on")

    def test_a_batch_does_not_judge_it(self):
        self.judged(RIGHT, RIGHT, "--examples-only")
        for files in (["."], ["a.c", "a.ref.c"]):
            self.assertIn("1 passed, 0 failed", self.cjudge("--examples-only", *files).stdout)

    def test_watch_mode_follows_it_and_the_modules_of_a_python_one(self):
        self.write("a.py", "import floor\n" + REFERENCE % "max(*nums, floor.LEAST)")
        self.write("a.txt", SHORT_PAGE)
        watcher = self.start("--watch", "--json", self.write("a.c", STARTS_AT_0))
        for name, text, verdict in (
            ("floor.py", "LEAST = 0", None),
            ("floor.py", "LEAST = -99", "Accepted"),
            ("a.ref.c", STARTS_AT_0, "Wrong Answer"),
            ("a.txt", SHORT_PAGE, "Accepted"),
        ):
            self.assertEqual(json.loads(watcher.stdout.readline()).get("verdict"), verdict)
            self.write(name, text)
        watcher.terminate()
        watcher.wait()


class Library(JudgeTest):
    def setUp(self):
        super().setUp()
        self.shelf = "lib/9000-9099/9001.Largest Value"
        self.write(f"{self.shelf}/README_EN.md", f"{SHORT_PAGE}\n## Solutions\nInput: x\nOutput:")
        self.write(f"{self.shelf}/Solution.py", REFERENCE % "max(nums)")
        self.write("lib/9000-9099/9000.Other/Solution.py", "class Solution:\n def other(self): 0")
        self.env["CJUDGE_LIBRARY"] = "lib"

    def test_a_number_or_a_function_finds_the_page_and_the_answers(self):
        before = sorted(self.folder.glob("lib/**/*"))
        for report in self.reports(*(self.write(f"my/{n}.c", STARTS_AT_0) for n in ("9001", "a"))):
            self.assertRegex(outcome(report), "^Wrong Answer")
            self.assertIn(f"came from {self.shelf}/Solution.py.", report["notes"][-1])
        self.assertEqual(sorted(self.folder.glob("lib/**/*")), before)

    def test_loose_files_and_a_solution_in_c(self):
        self.write("flat/topic/9001-largest.md", SHORT_PAGE)
        self.write("flat/topic/9001-largest.c", RIGHT)
        [report] = self.reports("--library=flat", self.write("9001.c", STARTS_AT_0))
        self.assertRegex(outcome(report), "^Wrong Answer")
        [report] = self.reports("--library=flat", "flat/topic/9001-largest.c")
        self.assertEqual(report["compared"], 1, "a file is not its own reference")

    def test_a_number_gives_way_where_its_problem_has_another_function(self):
        self.write("lib/9000-9099/9000.Other/README.md", SHORT_PAGE.replace(": 9", ": 1"))
        self.assertEqual(outcome(self.reports(self.write("9000/a.c", RIGHT))[0]), "pass")

    def test_a_solution_that_is_added_later_in_a_folder_for_its_language(self):
        self.write("new/9001/README.md", "# My notes")
        self.write("new/9001/task.txt", SHORT_PAGE)
        path = self.write("a.c", STARTS_AT_0)
        self.assertRegex(outcome(self.reports("--library=new", path)[0]), "has no page")
        self.write("new/9001/python/mine.py", REFERENCE % "max(nums)")
        self.assertRegex(outcome(self.reports("--library=new", path)[0]), "^Wrong Answer")

    def test_own_files_come_first(self):
        self.write("9001.py", REFERENCE % "max(0, *nums)")
        self.assertEqual(outcome(self.reports(self.write("9001.c", STARTS_AT_0))[0]), "pass")

    def test_solutions_that_disagree_settle_nothing(self):
        self.write(f"{self.shelf}/Solution2.py", REFERENCE % "max(0, *nums)")
        [report] = self.reports(self.write("9001.c", STARTS_AT_0))
        self.assertRegex(outcome(report), "^refused: cannot tell.*Solution2.py disagree")

    def test_what_it_lacks_is_named(self):
        other = self.write("9002.c", "int unknown(int n) { return n; }")
        self.assertRegex(outcome(self.reports(other)[0]), "library lib has no page for")
        namesake = self.write("9003.c", RIGHT)
        self.assertRegex(outcome(self.reports(namesake)[0]), "library lib has no page for")
        self.assertRegex(outcome(self.reports("--library=none", other)[0]), "none is not a folder")


class NearbyPage(JudgeTest):
    CRASHES = RIGHT.replace("{", "{ assert(numsSize > 1);", 1)

    def test_a_header_comment_with_wrapped_lines(self):
        wrapped = SHORT_PAGE.replace("[3,9,3]", f"[3,{' ' * 60}9,\n3]")
        lines = ["@lc app=leetcode id=9001 lang=c", "", "[9001] Largest", *wrapped.splitlines()]
        header = "/*\n" + "".join(f" * {line}\n" for line in lines) + " */\n"
        [report] = self.reports(self.write("a.c", (header + self.CRASHES).replace("\n", "\r\n")))
        self.assertRegex(outcome(report), "^Runtime Error")

    def test_a_rule_that_fills_its_line_is_not_joined_to_the_next(self):
        long_rule = f"1 <= nums.length{' ' * 56} <= 3"
        lines = ["@lc id=9001", *SHORT_PAGE.replace("1 <= nums.length <= 3", long_rule).split("\n")]
        header = "/*\n" + "".join(f" * {line}\n" for line in lines) + " */\n"
        self.assertGreater(self.reports(self.write("a.c", header + RIGHT))[0]["generated"], 2000)

    def test_a_readme_counts_only_beside_a_lone_file(self):
        for name in ("README.md", "question.md"):
            self.write(f"{name}.d/{name}", SHORT_PAGE)
            path = self.write(f"{name}.d/a.c", self.CRASHES)
            self.assertRegex(outcome(self.reports(path)[0]), "^Runtime Error")
        self.write("question.md.d/b.c", RIGHT)
        self.assertRegex(outcome(self.reports(path)[0]), "^refused: no cases")

    def test_a_starters_comment_is_no_page(self):
        self.cjudge("--start", "1", "a.c")
        comment = (self.folder / "a.c").read_text().partition("\nint")[0]
        path = self.write("a.c", f"{comment}\n{RIGHT}")
        self.assertRegex(outcome(self.reports(path)[0]), "^refused: no cases")
