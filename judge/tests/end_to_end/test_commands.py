import json
import os
import pty
import re
import select
import shutil
import signal
import subprocess
import tarfile
from pathlib import Path

from .support import CORRECT, PATIENCE_S, PLAIN, ROOT, JudgeTest, outcome, sample, wait_until

NOBODY = 65534


class Watch(JudgeTest):
    def next_outcome(self, watcher):
        self.assertTrue(select.select([watcher.stdout], [], [], PATIENCE_S)[0])
        return outcome(json.loads(watcher.stdout.readline()))

    def stop(self, watcher):
        watcher.send_signal(signal.SIGINT)
        self.assertEqual((watcher.wait(), watcher.stdout.read()), (-signal.SIGINT, b""))

    def test_every_way_to_save_gets_one_full_judgement(self):
        path = self.write("mine.c", CORRECT.read_bytes())
        watcher = self.start("--watch", "--json", path)
        self.assertEqual(self.next_outcome(watcher), "pass")

        self.write("mine.c", sample("leak_spare_board").read_bytes())
        self.assertRegex(self.next_outcome(watcher), "^Accepted: leak")
        self.write("mine.c.new", sample("compile_cpp").read_bytes()).replace(path)
        self.assertRegex(self.next_outcome(watcher), "^Compile Error")
        path.rename(self.folder / "mine.c~")
        self.write("mine.c", "int twice(int n) { return 2 * n; }")
        self.assertRegex(self.next_outcome(watcher), "^refused: no cases")
        self.write("mine.txt", "Input: n = 2\nOutput: 4")
        self.assertEqual(self.next_outcome(watcher), "pass")
        self.write("mine.c", '#include "more/k.h"\nint twice(int n) { return K * n; }')
        self.assertRegex(self.next_outcome(watcher), "^Compile Error")
        self.write("k.new", "#define K 2")
        (self.folder / "more").mkdir()
        (self.folder / "k.new").rename(self.folder / "more/k.h")
        self.assertEqual(self.next_outcome(watcher), "pass")
        self.stop(watcher)

    def test_no_change_leaves_a_stale_verdict(self):
        self.write("mine.TXT", "Input: n = 2\nOutput: 4")
        self.write("more/outer.h", '#include "inner.h"')
        self.write("more/inner.h", "#define K 2")
        path = self.write("mine.c", '#include "more/outer.h"\nint twice(int n) { return K * n; }')
        watcher = self.start("--watch", "--json", path)
        self.assertEqual(self.next_outcome(watcher), "pass")
        self.write("new", "#define K 3").replace(self.folder / "more/inner.h")
        self.assertRegex(self.next_outcome(watcher), "^Wrong Answer")
        shutil.rmtree(next(self.scratch.iterdir()))
        self.write("new", "Input: n = 2\nOutput: 6").replace(self.folder / "mine.TXT")
        self.assertEqual(self.next_outcome(watcher), "pass")
        self.stop(watcher)

    def test_a_save_cancels_the_run_in_progress(self):
        path = self.write("mine.c", sample("limit_sleeps_ignoring_signals").read_bytes())
        watcher = self.start("--watch", "--json", path)
        wait_until(lambda: self.processes().count("runner-asan") == 2)
        self.write("mine.c", CORRECT.read_bytes())
        self.assertEqual(self.next_outcome(watcher), "pass")
        self.stop(watcher)

    def test_saves_leave_no_descriptor_or_file(self):
        path = self.write("mine.c", CORRECT.read_bytes())
        watcher = self.start("--watch", "--json", path, program=[PLAIN])
        held = []
        for _ in range(4):
            self.assertEqual(self.next_outcome(watcher), "pass")
            held.append((len(os.listdir(f"/proc/{watcher.pid}/fd")), list(self.scratch.rglob("*"))))
            self.write("mine.c", CORRECT.read_bytes())
        self.assertEqual(self.next_outcome(watcher), "pass")
        self.assertLessEqual(held[-1][0], held[0][0] + 1)
        self.assertEqual(held[-1][1], held[0][1])
        self.stop(watcher)


class Debug(JudgeTest):
    def gdb(self, name, commands):
        return self.execute(PLAIN, "--debug", sample(name), input=commands).stdout

    def test_it_stops_in_the_failing_case_and_runs_on_to_the_fault(self):
        output = self.gdb("capacity_fails_at_nine", "print total\ncontinue\nbacktrace\n")
        self.assertRegex(output, r"solveNQueens \(n=9,[^)]*\)\s+at capacity_fails_at_nine.c:33")
        self.assertIn("$1 = 0\n", output)
        self.assertRegex(output, r"in backtrack \([^)]*row=9\)\s+at capacity_fails_at_nine.c:21")

    def test_it_replays_the_cases_that_the_failure_depends_on(self):
        output = self.gdb("stale_global_counter", "print total\n")
        self.assertIn("solveNQueens (n=1,", output)
        self.assertIn("$1 = 2\n", output)


class Commands(JudgeTest):
    def test_help_version_and_bad_usage(self):
        self.assertRegex(self.cjudge("--help").stdout, "^Usage: cjudge")
        self.assertRegex(self.cjudge("--version").stdout, r"^cjudge \d+\.\d+\.\d+\n$")
        for arguments in ([], ["--nope"], ["--input"], ["-w", "a.c", "b.c"], ["-w", "-d", "a.c"]):
            result = self.cjudge(*arguments)
            self.assertEqual((result.returncode, result.stdout), (2, ""))
            self.assertIn("--help", result.stderr)

    def test_a_starter_is_an_empty_template_and_never_overwrites(self):
        names = ["n_queens", "lru_cache", "clone_graph"]
        for name in names:
            self.assertEqual(self.cjudge("--start", name).returncode, 0)
        for report in self.reports(*(f"{name}.c" for name in names)):
            self.assertRegex(outcome(report), "^Compile Error: .*empty template")
        queens, _, graph = ((self.folder / f"{name}.c").read_text() for name in names)
        self.assertRegex(queens, "(?s)^// 51. N-Queens\n.*Input: n = 4\n.*docs/contract.md")
        self.assertRegex(graph, r"(?s)Constraints:.*//     struct Node\*\* neighbors;")
        flags = (self.folder / "compile_flags.txt").read_text().splitlines()
        self.write("bare.c", "bool f(struct ListNode *a) { return a->val < INT_MAX; }")
        self.assertEqual(self.execute("gcc", *flags, "-fsyntax-only", "bare.c").returncode, 0)
        path = self.write("two_sum.c", "my work")
        self.assertEqual(self.cjudge("--start", "Two Sum").returncode, 2)
        self.assertEqual(path.read_text(), "my work")

    def test_the_benchmark_is_for_n_queens_and_explains_a_gap(self):
        result = self.cjudge("--bench", self.write("a.c", "int f(int n) { return n; }"))
        self.assertEqual((result.returncode, result.stdout), (2, ""))
        self.assertIn("--bench is for N-Queens", result.stderr)
        row = "import queens, sys, pathlib as p; why = []"
        row += "; print(queens.solution_row(p.Path(sys.argv[1]), p.Path.cwd(), why), *why)"
        env = self.env | {"PYTHONPATH": str(ROOT / "tools/bench")}
        shown = self.execute("python3", "-Bc", row, CORRECT, env=env).stdout
        self.assertRegex(shown, r"^ +[\d.]+ +[\d.]+ +- +\d+ KB - at n = 12.*: Runtime Error: ")

    def test_a_later_run_removes_what_a_killed_one_left(self):
        judge = self.start(sample("limit_endless_loop"), program=[PLAIN])
        wait_until(lambda: self.processes().count("runner-asan") >= 2)
        self.cjudge(CORRECT)
        self.assertEqual(len(list(self.scratch.iterdir())), 1)
        judge.kill()
        wait_until(lambda: not self.processes())
        (self.scratch / "cjudge-master").mkdir()
        self.cjudge(CORRECT)
        (self.scratch / "cjudge-master").rmdir()

    def test_a_batch_goes_on_past_a_bad_file(self):
        result = self.cjudge("missing.c", sample("leak_spare_board"), CORRECT)
        self.assertEqual(result.returncode, 2)
        self.assertRegex(
            result.stdout,
            r"^missing.c +Not judged: cannot read missing.c: No such .*\n"
            r".* Accepted, but it leaks at line 43 on n = 4\n"
            r".* Accepted: 9 examples, 0 generated, 9 compared, 9 under Valgrind; .*\n\n"
            r"3 files: 1 passed, 1 accepted with a finding, 0 failed, 1 not judged\n$",
        )

    def test_verbose_adds_the_raw_report(self):
        for name, words in (
            ("scratch_freed_twice", "AddressSanitizer: attempting double-free"),
            ("capacity_overflows_int", "runtime error: signed integer overflow"),
            ("leak_spare_board", "definitely lost"),
        ):
            self.assertIn(words, self.cjudge("--verbose", sample(name)).stdout)

    def on_terminal(self, path, **env):
        ours, theirs = pty.openpty()
        env = self.env | {"TERM": "xterm", "NO_COLOR": ""} | env
        subprocess.run([PLAIN, path], env=env, stdout=theirs, stderr=theirs, timeout=PATIENCE_S)
        shown = os.read(ours, 1 << 16).decode()
        os.close(ours)
        os.close(theirs)
        return shown

    def test_colour_and_progress_only_on_a_terminal(self):
        self.write("slow.txt", "Input: n = 1\nOutput: 2")
        slow = self.write("slow.c", "#include <unistd.h>\nint f(int n) { sleep(n); return n; }")
        self.assertRegex(self.on_terminal(slow), "\\.\\.\\. 1 s.*\033\\[1;31mWrong Answer")
        self.assertNotIn("\033", self.on_terminal(sample("compile_cpp"), NO_COLOR="1"))


class Install(JudgeTest):
    def make(self, folder, *arguments):
        result = self.execute("make", "-sC", folder, *arguments)
        self.assertEqual(result.returncode, 0, result.stderr)
        return result.stdout

    def test_from_the_tarball_with_the_source_deleted(self):
        with tarfile.open(ROOT / self.make(ROOT, "dist").strip()) as archive:
            self.assertFalse([name for name in archive.getnames() if re.search("/build/", name)])
            self.execute("tar", "xf", archive.name, check=True)
        source, stage = next(self.folder.iterdir()), self.folder / "my stage"
        places = [f"DESTDIR={stage}", "PREFIX=/opt/judge"]
        self.make(source, "install", "CFLAGS=-O0", *places)
        shutil.rmtree(source)

        self.write("mine.c", sample("wrong_one_diagonal").read_bytes())
        for folder in (self.folder.parent, self.scratch):
            folder.chmod(0o777)
        user = {"user": NOBODY, "group": NOBODY} if os.getuid() == 0 else {}
        env = self.env | {"PATH": f"{stage}/opt/judge/bin:/usr/bin:/bin"}
        result = self.execute("cjudge", "mine.c", env=env, **user)
        self.assertIn("these two queens share a diagonal", result.stdout, result.stderr)
        self.write("mine.c", CORRECT.read_bytes())
        self.assertEqual(self.execute("cjudge", "mine.c", env=env, **user).returncode, 0)

        self.make(ROOT, "uninstall", *places)
        left = [path for path in Path(stage).rglob("*") if not path.is_dir() or path.is_symlink()]
        self.assertEqual(left, [])
