"""Times the judge on failures, pasted problems, large cases and many files."""

from __future__ import annotations

import json
import os
import statistics
import sys
import tempfile
from pathlib import Path
from random import Random
from typing import Any

from timing import CJUDGE, ROOT, run, seconds

SAMPLES = ROOT / "testdata/submissions"
RUNS = 3
BATCH = 75

REVERSED_COPY = """
int *mirror(int *nums, int numsSize, int *returnSize) {
    int *copy = malloc(numsSize * sizeof *copy);
    for (int i = 0; i < numsSize; i++) copy[i] = nums[numsSize - 1 - i];
    *returnSize = numsSize;
    return copy;
}
"""
REVERSED_LIST = """
struct ListNode *reverse(struct ListNode *head) {
    struct ListNode *done = NULL;
    while (head) {
        struct ListNode *next = head->next;
        head->next = done;
        done = head;
        head = next;
    }
    return done;
}
"""


def median_ms(status: int, *files: Path, runs: int = RUNS) -> float:
    def judge() -> None:
        result = run(CJUDGE, *files, check=False)
        if result.returncode != status:
            sys.exit(f"{files[0].name}: exit {result.returncode} {result.stderr.decode()}")

    return 1000 * statistics.median(seconds(judge) for _ in range(runs))


def large_case_ms(scratch: Path, code: str, size: int, any_order: bool) -> float:
    random = Random(size)
    values: list[Any] = [random.randint(-(10**9), 10**9) for _ in range(size)]
    header = "Compare: any-order\n" if any_order else ""
    expected = values if any_order else values[::-1]
    source = scratch / "large.c"
    source.write_text(code)
    header += "Input: x = [1]\nOutput: [1]\n"  # one that Valgrind is sure to finish
    cases = f"{header}Input: x = {json.dumps(values)}\nOutput: {json.dumps(expected)}\n"
    source.with_suffix(".txt").write_text(cases)
    return median_ms(0, source)


def print_catalogue_times() -> None:
    with tempfile.TemporaryDirectory() as cache:
        os.environ["XDG_CACHE_HOME"] = cache
        paths = sorted(ROOT.glob("testdata/solutions/*.c"))
        times = [(median_ms(0, path, runs=1), median_ms(0, path, runs=1)) for path in paths]
    del os.environ["XDG_CACHE_HOME"]
    for name, column in zip(("first", "later"), zip(*times)):
        middle, (slowest, path) = statistics.median(column), max(zip(column, paths))
        print(f"{f'a built-in problem, {name}':34}{middle:7.0f} ms, {path.stem} {slowest:.0f} ms")
    extra = max(first - later for first, later in times)
    print(f"{'the most that a first run adds':34}{extra:7.0f} ms", flush=True)


def main() -> None:
    passing = median_ms(0, SAMPLES / "pass/ok_flags.c")
    print(f"{'a passing N-Queens file':34}{passing:7.0f} ms")
    for name, status, file in [
        ("a pasted problem", 0, "pass/tree_with_nulls_in_and_out.c"),
        ("a wrong answer", 1, "wrong-answer/wrong_one_diagonal.c"),
        ("an overflow", 1, "out-of-bounds/capacity_fails_at_nine.c"),
        ("a leak", 1, "leak/leak_scratch_board.c"),
        ("an uninitialised value", 1, "uninitialized/flags_uninitialized.c"),
    ]:
        took = median_ms(status, SAMPLES / file)
        print(f"{name:34}{took:7.0f} ms{took / passing:7.1f}x the passing file", flush=True)

    each = median_ms(0, *[SAMPLES / "pass/ok_flags.c"] * BATCH, runs=1) / BATCH
    print(f"{f'each of {BATCH} files':34}{each:7.0f} ms{each / passing:7.1f}x the passing file")
    print_catalogue_times()
    with tempfile.TemporaryDirectory() as scratch:
        for name, code, any_order in [
            ("array", REVERSED_COPY, False),
            ("array in any order", REVERSED_COPY, True),
            ("linked list", REVERSED_LIST, False),
        ]:
            small, large = (large_case_ms(Path(scratch), code, 10**k, any_order) for k in (5, 6))
            print(f"{f'10^5, {name}':34}{small:7.0f} ms")
            print(f"{f'10^6, {name}':34}{large:7.0f} ms{large / small:7.1f}x 10^5", flush=True)


if __name__ == "__main__":
    main()
