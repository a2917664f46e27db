"""Whatever the solution or the user's set-up does, the verdict is right and nothing is left."""

import os
import shutil
import signal

from .support import CORRECT, PLAIN, ROOT, JudgeTest, outcome, sample, wait_until

CASES = "Input: n = 1\nOutput: 1\nInput: n = 2\nOutput: 2\n"
HEADERS = "#include <signal.h>\n#include <unistd.h>\n"
COPIES = 'char *p = malloc(4); puts(strcpy(p, "too big")); free(p);'
MANY_FORKS = "for (int i = 0; i < 7; i++) fork(); int wait(int *); while (wait(0) > 0) continue;"
FORKS_UNOPTIMISED = "#ifndef __OPTIMIZE__\nwhile (fork()) continue;\n#endif"


def doing(name, statements, pattern):
    return name, f"{HEADERS}int same(int n) {{\n{statements}\nreturn n;\n}}\n", CASES, pattern


def printing(total):
    return f"for (int i = 0; i < {total} / 2; i++) putchar('x');"


class Solutions(JudgeTest):
    def test_misbehaviour(self):
        crash = "Runtime Error: crash"
        self.check_outcomes(
            [
                doing("closes", "for (int d = 0; d < 1024; d++) close(d);", "pass"),
                doing("closes_stdout", 'fclose(stdout); fprintf(stderr, "x");', "pass"),
                doing("forks", "fork();", "pass"),
                doing("daemon", "if (!fork()) { setsid(); sleep(100); _exit(0); }", "pass"),
                doing("many_forks", MANY_FORKS, f"{crash} <4>.* 64 "),
                doing("forks_at_o0", FORKS_UNOPTIMISED, "Accepted: crash .* 64 "),
                doing("writes", 'fclose(fopen("notes.txt", "w"));', "pass"),
                doing("quick_exit", "_exit(0);", f"{crash} .*status 0"),
                doing("other_exit", "_exit(113);", f"{crash} .*status 113"),
                doing("kills_group", "kill(0, SIGKILL);", f"{crash} .*signal 9"),
                doing("aborts", "abort();", f"{crash} <4>"),
                doing("at_exit", "void f(void) {} atexit(f);", "pass"),
                doing("at_output_limit", printing(8 << 20), "pass"),
                doing("past_output_limit", printing((8 << 20) + 2), "Output Limit Exceeded"),
                doing("short_flood", printing(17 << 20), "Output Limit Exceeded.* <4>"),
                doing("large_local", "volatile char a[20 << 20]; a[n] = 0; n += a[n];", "pass"),
                doing("huge_static", "static volatile char a[1L << 44]; a[n] = 0;", "Memory Limit"),
                doing("negative_size", "void *volatile p = malloc(-n); free(p);", f"{crash} .*-1 "),
                doing("copy", COPIES, "Runtime Error: out-of-bounds <4> strcpy writes 8 bytes"),
                # Newer AddressSanitizers see this themselves.
                doing("empty_block", "*(volatile char *)malloc(0) = 1;", ".*: out-of-bounds <4>"),
                doing("emptied", "free(realloc(malloc(1), 0));", "pass"),
            ]
        )

    def test_a_stop_does_not_wait_for_the_lock_on_stdout(self):
        held = "void *hold(void *p) { flockfile(stdout); return p; } pthread_t thread;"
        held += 'puts("last words"); pthread_create(&thread, 0, hold, 0); pthread_join(thread, 0);'
        _, code, cases, _ = doing("a", f"{held}\nraise(SIGXCPU);", "")
        self.write("a.txt", cases)
        [report] = self.reports(self.write("a.c", f"#include <pthread.h>\n{code}"))
        self.assertEqual((report["findings"][0]["lines"], report["prints"]), ([6], "last words"))

    def test_a_pointer_into_a_block_keeps_it(self):
        cache = "static char *volatile inside; if (!inside) inside = (char *)malloc(9) + 1;"
        own = "static __thread char *volatile own; if (!own) own = malloc(9);"
        self.check_outcomes([doing("cache", cache, "pass"), doing("own", own, "pass")])

    def test_faults_that_leetcode_lets_through(self):
        text = 'char *t = malloc(n); n = strlen(strcpy(t, &"abc"[n])); puts(t); free(t);'
        idiom = "struct { int n, a[1]; } *p = calloc(9, 4); p->a[n] = n; n = p->a[n]; free(p);"
        shift = "int a[4] = {n, n}; memcpy(a + 1, a, 8); n = a[n];"
        undefined = "Accepted: undefined-behavior <4>"
        self.check_outcomes(
            [
                doing("stpcpy", text, "Runtime Error: out-of-bounds <4> strcpy writes 3 bytes"),
                doing("same", "memcpy(&n, &n, 4);", f"{undefined} memcpy .*use memmove"),
                doing("shift", shift, f"{undefined} memcpy .*overlap.*use memmove"),
                doing("apart", 'char t[9] = "a"; sprintf(t + 2, "%.1f%s", 1.0, t);', "pass"),
                doing("idiom", idiom, "pass"),
                doing("untyped", "int g(k);", "Compile Error: .*give each parameter a type"),
                doing("signed_char", "char c = -1; n *= -c;", "pass"),
            ]
        )

    def test_valgrind_takes_the_cases_that_it_can_finish(self):
        # -O2 folds the loop, so only Valgrind finds the larger case slow.
        loop = "long sum = 0; for (long i = 0; i < (n - 1) * (1L << 40); i++) sum++; n += sum < 0;"
        leak = "if (n == 2) { void *volatile lost = malloc(7); lost = 0; }"
        self.write("a.txt", "Input: n = 2\nOutput: 2\nInput: n = 1\nOutput: 1")
        self.write("none.txt", "Input: n = 2\nOutput: 2")
        self.write("b.txt", CASES)
        files = {"a.c": loop, "b.c": loop + leak, "none.c": loop}
        some, leaky, none = self.reports(
            *(self.write(name, doing(name, code, "")[1]) for name, code in files.items())
        )
        self.assertEqual((outcome(some), some["under_valgrind"]), ("pass", 1))
        self.assertRegex(outcome(leaky), "^Accepted: leak <4> .* 7 bytes")
        self.assertRegex(outcome(none), "^refused: .*Valgrind could finish no case")

    def test_a_spare_header_comes_only_when_it_is_needed(self):
        seeded = self.write("seeded.c", "int f(int n) { srand(time(NULL)); return n; }")
        own = self.write("own.c", "int time;\nint f(int n) { errno = time; return n; }")
        slip = self.write("slip.c", "int f(int n) { return time ? n : 0; }")
        reports = self.reports(f"--cases={self.write('a.txt', CASES)}", seeded, own, slip)
        self.assertEqual([outcome(report) for report in reports[:2]], ["pass"] * 2)
        self.assertRegex(outcome(reports[2]), "^Compile Error: .*'time' undeclared")
        named = [note.split()[2] for report in reports for note in report["notes"]]
        self.assertEqual(named, ["<time.h>:", "<errno.h>:"])

    def test_an_error_in_a_debug_print_does_not_hide_the_wrong_answer(self):
        _, code, cases, _ = doing("a", 'int *p = malloc(4); printf("%d", *p); free(p); n++;', "")
        self.write("a.txt", cases)
        [report] = self.reports(self.write("a.c", code))
        self.assertEqual([f["kind"] for f in report["findings"]], ["uninitialized", "wrong-answer"])

    def test_the_compiler_has_limits(self):
        self.check_outcomes([("a", '#include "/dev/zero"', None, "Compile Error: .*its limit")])

    def test_prints_survive_a_crash_and_are_escaped(self):
        _, code, cases, _ = doing("a", 'printf("%d \\033[2J%%s", n); assert(n < 2);', "")
        self.write("a.txt", cases)
        report = self.cjudge(self.write("a.c", code)).stdout
        self.assertIn("Printed\n    2 \\x1b[2J%s\n", report)

    def test_a_wrong_answer_does_not_wait_for_a_later_endless_loop(self):
        self.check_outcomes([doing("a", "while (n == 2) pause(); n++;", "Wrong Answer")])

    def test_signals_end_the_judge_and_all_it_started(self):
        endless = sample("limit_endless_loop")
        for number, files in ((signal.SIGINT, [endless]), (signal.SIGTERM, [endless] * 3)):
            judge = self.start(*files)
            wait_until(lambda: self.processes().count("runner-asan") >= 2)
            judge.send_signal(number)
            self.assertEqual((judge.wait(), judge.stdout.read()), (-number, b""))
            self.tearDown()


class Surroundings(JudgeTest):
    def test_awkward_paths_work_through_make_and_the_file_is_untouched(self):
        path = self.write("it's \"a\" $(shell touch x) `y` %s/-八 %p.c", CORRECT.read_bytes())
        before = path.stat()
        result = self.execute("make", "-C", ROOT, "judge", f"SOLUTION={path}")
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        self.assertIn(f"  {path}: 51. N-Queens\n", result.stdout)
        self.assertEqual(path.stat().st_ctime_ns, before.st_ctime_ns)
        self.assertEqual(list(path.parent.iterdir()), [path])

    def test_a_file_name_cannot_drive_the_terminal(self):
        path = self.write("\033[2J\n.c", sample("compile_cpp").read_bytes())
        self.assertIn("\\x1b[2J\\x0a.c:1", self.cjudge(path).stdout)

    def test_a_source_saved_as_utf_16(self):
        text = sample("nul_never_written").read_text().replace("\n", "\r\n")
        self.check_outcomes([("a", text.encode("utf-16"), None, ".*unterminated <15>")])

    def test_the_users_settings_change_nothing(self):
        self.write(".valgrindrc", "--undef-value-errors=no\n")
        self.env |= {
            "HOME": str(self.folder),
            "VALGRIND_OPTS": "--undef-value-errors=no",
            "ASAN_OPTIONS": "exitcode=99:replace_str=0:replace_intrin=0:halt_on_error=0",
            "LC_ALL": "de_DE.UTF-8",
        }
        reports = self.reports(sample("flags_uninitialized"), sample("nul_no_room_strcpy"))
        self.assertRegex(outcome(reports[0]), "^Accepted: uninitialized")
        self.assertRegex(outcome(reports[1]), "^Runtime Error: unterminated")

    def test_files_that_cannot_be_judged(self):
        os.mkfifo(self.folder / "pipe.c")
        code = CORRECT.read_bytes()
        self.assertEqual(self.cjudge(self.write("full.c", code.ljust(1 << 20))).returncode, 0)
        for path, cause in (
            ("missing.c", "No such file"),
            ("pipe.c", "not a regular file"),
            (self.write("large.c", code.ljust((1 << 20) + 1)), "too large"),
            (self.write("binary.c", b"\x7fELF\0"), "not text"),
        ):
            result = self.cjudge(path)
            self.assertEqual((result.returncode, result.stdout), (2, ""))
            self.assertIn(cause, result.stderr)

    def with_only(self, *tools):
        folder = self.folder / "-".join(tools)
        folder.mkdir()
        for tool in tools:
            (folder / tool).symlink_to(shutil.which(tool))
        return self.env | {"PATH": str(folder)}

    def test_missing_tools(self):
        no_valgrind = self.with_only("gcc", "as", "ld")
        for env, tool in ((no_valgrind, "valgrind"), (self.with_only("valgrind"), "gcc")):
            result = self.execute(PLAIN, CORRECT, env=env)
            self.assertEqual(result.returncode, 2)
            self.assertIn(f"{tool} is not installed", result.stderr)
        result = self.execute(PLAIN, "--no-valgrind", CORRECT, env=no_valgrind)
        self.assertEqual(result.returncode, 0)
        self.assertIn("Valgrind was skipped", result.stdout)

    def test_limits_of_the_machine_are_not_the_solutions_fault(self):
        deep = "int f(int n, int k) { volatile int a[99]; return *a = k ? f(n, k - 1) : n; }"
        self.write("deep.c", f"{deep}\nint same(int n) {{ return f(n, 50000); }}")
        self.write("deep.txt", CASES)
        for limit in ("-f 100", "-t 2", "-n 20", "-s 2000"):
            result = self.execute("bash", "-c", f'ulimit {limit}; exec "$0" deep.c', PLAIN)
            self.assertEqual((result.returncode, result.stdout), (2, ""), limit)
            self.assertIn(f"(ulimit {limit[:2]})", result.stderr)
        soft = self.execute("bash", "-c", 'ulimit -S -f 1 -s 2000; exec "$0" deep.c', PLAIN)
        self.assertEqual(soft.returncode, 0, soft.stderr)

    def test_a_killed_compiler_is_no_compile_error(self):
        self.write("bin/gcc", "#!/bin/sh\nkill -9 $$\n").chmod(0o755)
        result = self.cjudge(CORRECT, env=self.env | {"PATH": f"{self.folder}/bin:/usr/bin:/bin"})
        self.assertEqual((result.returncode, result.stdout), (2, ""))
        self.assertIn("gcc was killed by signal 9", result.stderr)

    def test_a_valgrind_that_fails_is_no_pass(self):
        self.write("bin/valgrind", "#!/bin/sh\necho broken; echo $DEBUGINFOD_URLS\n").chmod(0o755)
        self.env["DEBUGINFOD_URLS"] = "file:///symbols"
        result = self.cjudge(CORRECT, env=self.env | {"PATH": f"{self.folder}/bin:/usr/bin:/bin"})
        self.assertEqual((result.returncode, result.stdout), (2, ""))
        self.assertIn("Valgrind did not start: broken\n  file:///symbols", result.stderr)

    def test_setup_uses_sudo_on_a_terminal(self):
        env = self.with_only("apt-get")
        self.write("apt-get/id", "#!/bin/sh\necho 1000\n").chmod(0o755)
        self.write("apt-get/sudo", '#!/bin/sh\necho "sudo $*"\n').chmod(0o755)
        ours, theirs = os.openpty()
        result = self.execute(ROOT / "tools/setup.sh", "debug", env=env, input=None, stdin=theirs)
        os.close(ours)
        os.close(theirs)
        self.assertEqual(result.returncode, 0)
        self.assertRegex(result.stderr, "needs these packages: gdb\n.*\nsudo apt-get install .*gdb")

    def test_setup_gives_fedora_and_arch_their_own_line(self):
        for manager, line in {"dnf": "install gdb python3", "pacman": "needed gdb python"}.items():
            self.write(f"{manager}/{manager}", "").chmod(0o755)
            env = self.env | {"PATH": str(self.folder / manager)}
            result = self.execute(ROOT / "tools/setup.sh", "debug", "python", env=env)
            self.assertEqual(result.returncode, 2)
            self.assertIn(f"{line}\n", result.stderr)

    def test_setup_asks_for_no_package_because_gcc_is_broken(self):
        for tool, script in (("gcc", "exit 1"), ("apt-get", "echo ran; exit 1")):
            self.write(f"bin/{tool}", f"#!/bin/sh\n{script}\n").chmod(0o755)
        env = self.env | {"PATH": f"{self.folder}/bin:{self.env['PATH']}"}
        result = self.execute(ROOT / "tools/setup.sh", "judge", env=env)
        self.assertEqual((result.returncode, result.stdout, result.stderr), (0, "", ""))

    def test_setup_names_the_line_to_run(self):
        env = self.with_only("apt-get")
        self.write("apt-get/id", "#!/bin/sh\necho 1000\n").chmod(0o755)
        result = self.execute(ROOT / "tools/setup.sh", "debug", "python", env=env)
        self.assertEqual(result.returncode, 2)
        self.assertIn("sudo apt-get install gdb python3\n", result.stderr)
