"""Times the N-Queens solutions side by side, and the judge beside the same checks by hand."""

from __future__ import annotations

import argparse
import itertools
import json
import signal
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any, Callable

from timing import CJUDGE, ROOT, run, seconds

APPROACHES = [ROOT / f"solution/approaches/{name}.c" for name in ("scan", "flags", "bitmasks")]
SIZES = (8, 9, 12)
PAIRS = 9
GCC = ("gcc", "-std=gnu11", "-include", ROOT / "judge/prelude.h")
SANITIZERS = ("-fsanitize=address,undefined", "-fno-sanitize-recover=all")
RUNNING_TOTAL = """
long long *totals(int *nums, int numsSize, int *returnSize) {
    long long *sums = malloc(numsSize * sizeof *sums);
    for (int i = 0; i < numsSize; i++) sums[i] = nums[i] + (i > 0 ? sums[i - 1] : 0);
    *returnSize = numsSize;
    return sums;
}
"""
RUNNING_TOTAL_PAGE = """
Input: nums = [3,1,3]
Output: [3,4,7]
Constraints:
1 <= nums.length <= 10^5
-10^9 <= nums[i] <= 10^9
"""


def judged(source: Path, *options: str) -> dict[str, Any]:
    command = [str(CJUDGE), "--json", "--no-valgrind", "--function=solveNQueens", *options]
    result = subprocess.run([*command, "--", source], capture_output=True)
    report: dict[str, Any] = json.loads(result.stdout)
    return report | {"ok": result.returncode == 0}


def build_stopwatch(source: Path, scratch: Path) -> Path:
    library, program = scratch / "solution.so", scratch / "stopwatch"
    options = "-O2 -w -shared -fPIC -fvisibility=hidden -fgnu89-inline -DCJUDGE_SOLUTION_INCLUDED"
    entry = ROOT / "solution/tests/entry.c"
    run(*GCC, *options.split(), "-include", source.resolve(), entry, "-o", library, "-lm")
    run("gcc", "-O2", ROOT / "tools/bench/stopwatch.c", library, "-z", "execstack", "-o", program)
    return program


def best_ms(stopwatch: Path, n: int) -> str:
    return f"{float(run(stopwatch, n).stderr.split()[-1]):.3f}"


def columns(cells: list[str]) -> str:
    return "".join(f"{cell:>11}" for cell in cells)


def why_not(report: dict[str, Any]) -> str:
    if not report["findings"]:
        return str(report["error"])
    return f"{report['verdict']}: {report['findings'][0]['message']}"


def solution_row(source: Path, scratch: Path, reasons: list[str]) -> str:
    """Only what the judge has accepted is timed."""
    report = judged(source)
    if not report["ok"]:
        return f"  not timed: {why_not(report)}"
    stopwatch = build_stopwatch(source, scratch)
    cells = []
    for n in SIZES:
        at_n = report if n <= 9 else judged(source, f"--input=n = {n}")
        cells.append(best_ms(stopwatch, n) if at_n["ok"] else "-")
        if not at_n["ok"]:
            reasons.append(f"- at n = {n}, which is past LeetCode's 9: {why_not(at_n)}")
    return columns([*cells, f"{report['peak_heap_bytes'] / 1024:.0f} KB"])


def compare_solutions(own: Path | None, scratch: Path) -> None:
    print("N-Queens at -O2: best milliseconds, frees included, and peak heap up to n = 9\n")
    print(f"{'':20}{columns([f'n = {n}' for n in SIZES] + ['heap'])}")
    reasons: list[str] = []
    for source in [*APPROACHES, ROOT / "solution/solution.c", *([own] if own else [])]:
        name = f"yours: {ascii(source.name)[1:-1]}" if source is own else source.name
        print(f"{name:20}{solution_row(source, scratch, reasons)}", flush=True)
    floor = build_stopwatch(ROOT / "tools/bench/allocate_only.c", scratch)
    print(f"{'only allocating':20}{columns([best_ms(floor, n) for n in SIZES])}")
    print("".join(f"\n{reason}" for reason in reasons), end="\n" * bool(reasons))


def check_by_hand(source: Path, scratch: Path) -> None:
    driver, program = scratch / "by_hand.o", scratch / "by_hand"
    if not driver.exists():
        run("gcc", "-g", "-c", ROOT / "tools/bench/by_hand.c", "-o", driver)
    run(*GCC, "-O2", "-g", *SANITIZERS, source, driver, "-o", program, "-lm")
    run(ROOT / "tools/no_aslr.sh", program)
    run(*GCC, "-O0", "-g", source, driver, "-o", program, "-lm")
    run("valgrind", "-q", "--leak-check=full", "--track-origins=yes", "--error-exitcode=1", program)


def print_race(name: str, ours: Callable[[], object], by_hand: Callable[[], object]) -> None:
    pairs = [(seconds(by_hand), seconds(ours)) for _ in range(PAIRS + 1)][1:]
    theirs, mine = (1000 * statistics.median(column) for column in zip(*pairs))
    ratio = statistics.median(slow / fast for slow, fast in pairs)
    print(f"{name:20}{mine:8.0f} ms{theirs:8.0f} ms{ratio:10.1f}x", flush=True)


def compare_with_hand(scratch: Path) -> None:
    print(f"\nEdit to verdict on flags.c: median of {PAIRS} pairs\n")
    print(f"{'':20}{'cjudge':>11}{'by hand':>11}{'ratio':>11}")
    file, text, edits = scratch / "mine.c", APPROACHES[1].read_text(), itertools.count()
    in_checkout = (ROOT / "Makefile").exists()
    pasted = scratch / "pasted.c"

    def command_for(path: Path) -> tuple[object, ...]:
        return ("make", "-C", ROOT, "judge", f"SOLUTION={path}") if in_checkout else (CJUDGE, path)

    def edit() -> None:
        file.write_text(f"{text}\nint edit = {next(edits)};\n")

    def edit_and_judge() -> None:
        edit()
        run(*command_for(file))

    def by_hand() -> None:
        check_by_hand(APPROACHES[1], scratch)

    def edit_and_judge_pasted() -> None:
        pasted.write_text(f"{RUNNING_TOTAL}\nconst int edit = {next(edits)};\n")
        run(*command_for(pasted))

    pasted.with_suffix(".txt").write_text(RUNNING_TOTAL_PAGE)
    print_race("make judge" if in_checkout else "cjudge", edit_and_judge, by_hand)
    print_race("generated inputs", edit_and_judge_pasted, by_hand)
    with subprocess.Popen([CJUDGE, "--watch", "--json", file], stdout=subprocess.PIPE) as watcher:

        def await_pass() -> None:
            if not watcher.stdout or json.loads(watcher.stdout.readline())["valgrind"] != "clean":
                sys.exit("bench: watch mode did not pass flags.c")

        def save_and_wait() -> None:
            edit()
            await_pass()

        try:
            await_pass()
            print_race("watch mode", save_and_wait, by_hand)
        finally:
            watcher.terminate()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("solution", nargs="?", type=Path)
    own = parser.parse_args().solution
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with tempfile.TemporaryDirectory() as scratch:
            compare_solutions(own, Path(scratch))
            compare_with_hand(Path(scratch))
    except KeyboardInterrupt:
        return 130
    except (subprocess.CalledProcessError, FileNotFoundError) as error:
        print(f"cjudge: the benchmark stopped: {error}", file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
