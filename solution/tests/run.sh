#!/bin/sh
# run.sh SOLUTION.c: builds the Criterion suite around that file, and runs it.
set -eu
here=$(dirname "$0")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'exit 130' HUP INT TERM

compile() {
    gcc -std=gnu11 -O0 -g -fsanitize=address,undefined -fno-sanitize-recover=all "$@"
}

compile -shared -fPIC -fvisibility=hidden -fgnu89-inline -DCJUDGE_SOLUTION_INCLUDED \
    -include "$here/../../judge/prelude.h" -include "$(realpath -e -- "$1")" \
    "$here/entry.c" -o "$scratch/solution.so" -lm
compile "$here/test_n_queens.c" "$scratch/solution.so" -o "$scratch/suite" -z execstack -lcriterion

# Criterion counts a sanitizer's error only if it aborts. nothing_leaks does the leak check.
unset LSAN_OPTIONS
ASAN_OPTIONS=abort_on_error=1:leak_check_at_exit=0:detect_stack_use_after_return=0 \
    UBSAN_OPTIONS=abort_on_error=1 "$here/../../tools/no_aslr.sh" "$scratch/suite" </dev/null
