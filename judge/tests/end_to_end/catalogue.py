"""Every built-in problem, and the slower samples: `make test-catalogue`, which takes minutes."""

import json

from .support import PLAIN, SOLUTIONS, JudgeTest, outcome


class Catalogue(JudgeTest):
    def judged(self, paths):
        lines = self.lines_from(PLAIN, "--json", *paths)
        self.assertEqual(len(lines), len(paths))
        return zip(paths, map(json.loads, lines))

    def test_each_slower_sample_gets_its_outcome(self):
        self.check_samples(are_quick=False)

    def test_each_correct_solution_passes_all_of_its_hidden_tests(self):
        for path, report in self.judged(sorted(SOLUTIONS.glob("*.c"))):
            with self.subTest(path.name):
                self.assertEqual(outcome(report), "pass")
                self.assertEqual(f"// {report['problem']}", path.read_text().partition("\n")[0])
                self.assertEqual(report["compared"], report["passed"])
                self.assertGreater(report["passed"], 5)

    def test_each_starter_is_an_empty_template_of_its_own_problem(self):
        lines = self.cjudge("--list").stdout.splitlines()
        rows = [line.split() for line in lines if line.startswith(" ")]
        for number, _, _ in rows:
            self.assertEqual(self.execute(PLAIN, "--start", number).returncode, 0)
        paths = [self.folder / f"{name}.c" for _, name, _ in rows]
        self.assertEqual({path.stem for path in paths}, {path.stem for path in SOLUTIONS.iterdir()})
        for path, report in self.judged(paths):
            with self.subTest(path.name):
                self.assertRegex(outcome(report), "^(Compile Error: .*empty template|Wrong Answer)")
