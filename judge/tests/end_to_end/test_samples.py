import re

from .support import PLAIN, ROOT, SAMPLES, JudgeTest, outcome, sample


class Samples(JudgeTest):
    def test_each_quick_sample_gets_its_outcome(self):
        self.check_samples(are_quick=True)

    def test_the_textbook_approaches_pass(self):
        reports = self.reports(*ROOT.glob("solution/approaches/*.c"))
        self.assertEqual([outcome(report) for report in reports], ["pass"] * 3)

    def test_each_kind_in_the_manual_fails_and_is_fixed_as_shown(self):
        table = []
        for section in (ROOT / "docs/findings.md").read_text().split("\n## ")[1:]:
            kind, blocks = section.split()[0], dict(re.findall(r"(?s)```(\w+)\n(.*?)```", section))
            for name, dropped, pattern in ((kind, "+", f".*: {kind} "), (f"{kind}2", "-", "pass")):
                code = [line[1:] for line in blocks["diff"].splitlines() if line[0] != dropped]
                table.append((name, "\n".join(code), blocks.get("text"), pattern))
        kinds = {path.name for path in SAMPLES.iterdir()} - {"pass", "refused"}
        self.assertEqual({row[0] for row in table[::2]}, kinds)
        self.check_outcomes(table)

    def test_the_readme_shows_real_reports(self):
        for name in ("nul_no_room_strcpy", "stock_forgets_the_lowest"):
            self.write("mine.c", sample(name).read_bytes())
            report = self.cjudge("mine.c").stdout
            self.assertIn(f"```text\n{report}```", (ROOT / "README.md").read_text())

    def test_the_judge_is_clean_under_valgrind(self):
        valgrind = "valgrind -q --error-exitcode=99 --leak-check=full --child-silent-after-fork=yes"
        options = "--show-leak-kinds=definite --errors-for-leak-kinds=definite"
        for name, status in (("ok_flags", 0), ("stale_global_between_examples", 1)):
            result = self.execute(*valgrind.split(), *options.split(), PLAIN, sample(name))
            self.assertEqual((result.returncode, result.stderr), (status, ""))


class CriterionSuite(JudgeTest):
    def suite(self, path):
        return self.execute(ROOT / "solution/tests/run.sh", path)

    def test_it_passes_correct_solutions(self):
        for path in (ROOT / "solution/approaches/scan.c", sample("ok_helper_named_write")):
            result = self.suite(path)
            self.assertEqual(result.returncode, 0, result.stderr)
            self.assertIn("Tested: 10 | Passing: 10", result.stderr)

    def test_it_fails_a_wrong_answer_an_overflow_and_a_leak(self):
        for name, test in (
            ("wrong_one_diagonal", "no_queens_attack"),
            ("nul_no_room_strcpy", "counts"),
            ("leak_scratch_rows", "nothing_leaks"),
        ):
            result = self.suite(sample(name))
            self.assertNotEqual(result.returncode, 0, name)
            self.assertIn(f"[FAIL] n_queens::{test}", result.stderr)
