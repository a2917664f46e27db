#!/bin/sh
# setup.sh GROUP...: installs the Debian or Ubuntu packages that the groups need and that are missing.
set -eu

missing=

need() {
    package=$1
    shift
    "$@" >/dev/null 2>&1 || missing="$missing $package"
}

has_header() {
    gcc -E -include "$1" -x c /dev/null
}

has_fuzzer() {
    ls "$(clang -print-resource-dir)"/lib/*/libclang_rt.fuzzer*
}

for group in "$@"; do
    case $group in
    python) need python3 command -v python3 ;;
    judge)
        need gcc command -v gcc
        need libc6-dev has_header stdio.h
        need valgrind command -v valgrind
        need python3 command -v python3
        need pkg-config command -v pkg-config
        need libglib2.0-dev pkg-config --exists glib-2.0
        need libjansson-dev pkg-config --exists jansson
        need libexpat1-dev pkg-config --exists expat
        need libdw-dev pkg-config --exists libdw libelf
        need libffi-dev pkg-config --exists libffi
        need uthash-dev has_header uthash.h
        ;;
    debug) need gdb command -v gdb ;;
    test) need libcriterion-dev has_header criterion/criterion.h ;;
    lint)
        for tool in clang-format clang-tidy flake8 mypy shellcheck; do
            need "$tool" command -v "$tool"
        done
        ;;
    fuzz)
        need clang command -v clang
        need libclang-rt-dev has_fuzzer
        ;;
    *)
        echo "setup.sh: no group named $group" >&2
        exit 2
        ;;
    esac
done
[ -n "$missing" ] || exit 0

echo "cjudge needs these packages:$missing" >&2
if ! command -v apt-get >/dev/null; then
    echo "Those are Debian's names. Install them with your package manager, then try again." >&2
    exit 2
fi
# shellcheck disable=SC2086 # $missing is a list of words
if [ "$(id -u)" = 0 ]; then
    echo "Installing them..." >&2
    apt-get update -qq >/dev/null || true # one dead source must not stop the others
    DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends $missing >/dev/null
elif [ -t 0 ] && command -v sudo >/dev/null; then
    sudo apt-get update -qq >&2 || true
    sudo apt-get install --no-install-recommends $missing >&2
else
    echo "Run this, then try again:" >&2
    echo "  sudo apt-get update && sudo apt-get install$missing" >&2
    exit 2
fi
