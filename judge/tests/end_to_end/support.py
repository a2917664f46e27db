import atexit
import json
import os
import select
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
SAMPLES = ROOT / "testdata/submissions"
CORRECT = SAMPLES / "pass/ok_flags.c"
SOLUTIONS = ROOT / "testdata/solutions"
PLAIN = ROOT / "build/cjudge"
SANITIZED = [ROOT / "tools/no_aslr.sh", ROOT / "build/cjudge-sanitized"]
PATIENCE_S = 60
SHARED_CACHE = tempfile.TemporaryDirectory()
atexit.register(SHARED_CACHE.cleanup)
MAKE_VARIABLES = {"SOLUTION", "INPUT", "CASES", "FUNCTION", "OPTIONS", "PREFIX", "DESTDIR", "DIR"}
MAKE_VARIABLES |= {"PROBLEM", "PLAN", "REFERENCE", "LIBRARY", "CJUDGE_LIBRARY"}


def sample(name):
    return next(SAMPLES.glob(f"*/{name}.c"))


def is_quick(path):
    """A fault in N-Queens, which needs no generated input and runs into no limit."""
    return b"NQueens" in path.read_bytes() and not path.parent.name.endswith(("pass", "limit"))


def solution(name):
    """Without its first line, which gives the problem's number."""
    return (SOLUTIONS / f"{name}.c").read_text().partition("\n")[2]


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE_S
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError("the condition never held")
        time.sleep(0.01)


class JudgeTest(unittest.TestCase):
    """Gives each test a folder and a TMPDIR, and fails it if the judge leaves anything behind."""

    maxDiff = None

    def setUp(self):
        top = tempfile.TemporaryDirectory()
        self.addCleanup(top.cleanup)
        self.folder, self.scratch = Path(top.name, "work"), Path(top.name, "tmp")
        self.folder.mkdir()
        self.scratch.mkdir()
        self.env = {
            name: value
            for name, value in os.environ.items()
            if name not in MAKE_VARIABLES and not name.startswith(("MAKE", "MFLAGS"))
        }
        self.cache = Path(top.name, "cache")  # for a test that needs an empty one
        self.env |= {"TMPDIR": str(self.scratch), "XDG_CACHE_HOME": SHARED_CACHE.name}
        self.env |= {"ASAN_OPTIONS": "exitcode=99"}

    def tearDown(self):
        self.assertEqual(self.processes(), [])
        self.assertEqual(list(self.scratch.iterdir()), [])

    def processes(self):
        """Everything that the judge starts works inside its scratch folder."""
        found = []
        for link in Path("/proc").glob("[0-9]*/cwd"):
            try:
                if os.readlink(link).startswith(str(self.scratch)):
                    found.append((link.parent / "comm").read_text().strip())
            except OSError:
                continue
        return found

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    def execute(self, *command, **options):
        options = {"cwd": self.folder, "env": self.env, "input": ""} | options
        return subprocess.run(
            command, capture_output=True, text=True, timeout=4 * PATIENCE_S, **options
        )

    def cjudge(self, *arguments, **options):
        result = self.execute(*SANITIZED, *arguments, **options)
        self.assertIn(result.returncode, (0, 1, 2), result.stderr)
        return result

    def start(self, *arguments, program=SANITIZED):
        process = subprocess.Popen(
            [*program, *arguments],
            cwd=self.folder,
            env=self.env,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        self.addCleanup(process.communicate)
        self.addCleanup(process.kill)
        return process

    def lines_from(self, *command):
        """Each line gets its own patience, so a long batch passes on a busy machine too."""
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE}
        with tempfile.TemporaryFile() as errors, subprocess.Popen(
            command, cwd=self.folder, env=self.env, stderr=errors, **pipes
        ) as process:
            output = b""
            while select.select([process.stdout], [], [], 4 * PATIENCE_S)[0]:
                if not (more := os.read(process.stdout.fileno(), 1 << 16)):
                    break
                output += more
            else:
                process.kill()
            status = process.wait()
            errors.seek(0)
            self.assertIn(status, (0, 1, 2), errors.read().decode(errors="replace"))
        return output.decode().splitlines()

    def reports(self, *files):
        """Judges the files in one batch, which is much quicker than one by one."""
        reports = [json.loads(line) for line in self.lines_from(*SANITIZED, "--json", *files)]
        self.assertEqual(len(reports), len([file for file in files if str(file)[0] != "-"]))
        return reports

    def check_sample(self, path, report):
        folder, last_line = path.parent.name, path.read_bytes().splitlines()[-1].decode("latin-1")
        if folder == "pass":
            return self.assertEqual(outcome(report), "pass")
        self.assertRegex(last_line, "^// expect: ")
        expected = last_line.removeprefix("// expect: ")
        if folder == "refused":
            return self.assertRegex(report.get("error", ""), expected.removeprefix("says "))
        expected, _, words = expected.partition("; says ")
        verdict, _, lines = expected.partition("; line ")
        verdicts = verdict.replace(" or ", "|")  # what an unset variable holds can decide
        self.assertRegex(outcome(report), f"^({verdicts}): {folder} .*{words}")
        if lines:
            named = set(report["findings"][0]["lines"])
            self.assertTrue(named & set(map(int, lines.split(" or "))), outcome(report))

    def check_samples(self, are_quick):
        paths = [path for path in SAMPLES.glob("*/*.c") if is_quick(path) == are_quick]
        # The slowest go first, so that the others run beside them.
        paths.sort(key=lambda path: (path.parent.name != "time-limit", path))
        for path, report in zip(paths, self.reports(*paths)):
            with self.subTest(path.name):
                self.check_sample(path, report)

    def check_outcomes(self, table):
        """Each row is a name, code, cases or None, and a pattern for outcome()."""
        for name, code, cases, _ in table:
            self.write(f"{name}.c", code)
            if cases:
                self.write(f"{name}.txt", cases)
        for row, report in zip(table, self.reports(*(f"{row[0]}.c" for row in table))):
            with self.subTest(row[0]):
                self.assertRegex(outcome(report), f"^(?:{row[3]})")


def outcome(report):
    """Either "pass", "refused: why", or "verdict: kind <lines> message fix"."""
    if "error" in report:
        return f"refused: {report['error']}"
    if not report["findings"]:
        is_pass = (report["verdict"], report["valgrind"]) == ("Accepted", "clean")
        return "pass" if is_pass else f"no finding: {report}"
    first = report["findings"][0]
    where = ",".join(map(str, first["lines"]))
    return f"{report['verdict']}: {first['kind']} <{where}> {first['message']} {first['fix']}"
