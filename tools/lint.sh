#!/bin/sh
# Runs every linter on all code, from the top of the source tree. --format formats the C instead.
set -eu

# Files that people put into solution/ are theirs, and testdata/ is data.
c_files() {
    find judge tools solution/approaches solution/tests solution/solution.c -name "$1" -print0
}

if [ "${1:-}" = --format ]; then
    c_files '*.[ch]' | xargs -0 clang-format -i
    exit
fi

c_files '*.[ch]' | xargs -0 clang-format --dry-run --Werror
flake8 tools judge/tests
MYPYPATH=tools:tools/bench mypy --strict --explicit-package-bases --cache-dir=build/mypy --no-error-summary \
    tools/*.py tools/reference tools/problems tools/bench/*.py
shellcheck tools/*.sh solution/tests/*.sh .ci/run

mkdir -p build
make -f judge/build.mk print-flags >build/compile_flags.txt
printf '%s\n' -idirafter "$(gcc -print-file-name=include)" "-I$PWD/judge" >>build/compile_flags.txt
c_files '*.c' | xargs -0 -n 4 -P "$(nproc)" clang-tidy --quiet -p build 2>build/clang-tidy.log || {
    grep -v 'warnings\? generated' build/clang-tidy.log >&2
    exit 1
}
echo "Lint: clean"
