#!/bin/sh
# setup.sh GROUP...: finds what the groups need and is absent. On Debian and Ubuntu it installs
# that, and asks for no upgrade. On Fedora and Arch it gives the line to run.
set -eu

debian='' fedora='' arch=''

# need DEBIAN FEDORA ARCH TEST...
need() {
    names="$1 $2 $3"
    shift 3
    "$@" >/dev/null 2>&1 && return
    # shellcheck disable=SC2086 # three words
    set -- $names
    # A package that is there is not what is missing, whatever its test says.
    if [ "$(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null)" = installed ]; then return; fi
    case "$debian " in *" $1 "*) ;; *) debian="$debian $1" ;; esac
    fedora="$fedora $2" arch="$arch $3"
}

# Files are looked for, not compiled, so that a broken or absent gcc is not blamed on them.
has_header() {
    [ -e "/usr/include/$1" ] || [ -e "/usr/local/include/$1" ] || gcc -E -include "$1" -x c /dev/null
}

# Without gcc there is nothing to ask, and Debian's gcc brings them along. On Fedora the file is a
# linker script that is there without the library, so only linking tells.
has_gcc_library() {
    ! gcc -dumpversion || gcc -shared -nostdlib "-l$1" -x c /dev/null -o /dev/null
}

has_fuzzer() {
    ls "$(clang -print-resource-dir)"/lib/*/libclang_rt.fuzzer*
}

for group in "$@"; do
    case $group in
    python) need python3 python3 python command -v python3 ;;
    judge)
        need gcc gcc gcc command -v gcc
        need libc6-dev glibc-devel glibc has_header stdio.h
        gcc_library=libgcc-$(gcc -dumpversion 2>/dev/null | cut -d . -f 1)-dev
        need "$gcc_library" libasan gcc-libs has_gcc_library asan
        need "$gcc_library" libubsan gcc-libs has_gcc_library ubsan
        need valgrind valgrind valgrind command -v valgrind
        need valgrind valgrind-devel debuginfod has_header valgrind/valgrind.h
        need python3 python3 python command -v python3
        need python3-sortedcontainers python3-sortedcontainers python-sortedcontainers \
            python3 -c 'import sortedcontainers'
        need pkg-config pkgconf-pkg-config pkgconf command -v pkg-config
        need libglib2.0-dev glib2-devel glib2 pkg-config --exists glib-2.0
        need libjansson-dev jansson-devel jansson pkg-config --exists jansson
        need libexpat1-dev expat-devel expat pkg-config --exists expat
        need libdw-dev elfutils-devel libelf pkg-config --exists libdw libelf
        need zlib1g-dev zlib-devel zlib pkg-config --exists zlib
        need libffi-dev libffi-devel libffi pkg-config --exists libffi
        need uthash-dev uthash-devel uthash has_header uthash.h
        ;;
    debug) need gdb gdb gdb command -v gdb ;;
    test) need libcriterion-dev criterion-devel criterion has_header criterion/criterion.h ;;
    editor) need vim vim-enhanced vim sh -c 'vim --version | grep -q +quickfix' ;;
    lint)
        need clang-format clang-tools-extra clang command -v clang-format
        need clang-tidy clang-tools-extra clang command -v clang-tidy
        need flake8 python3-flake8 flake8 command -v flake8
        need mypy python3-mypy mypy command -v mypy
        need shellcheck ShellCheck shellcheck command -v shellcheck
        ;;
    fuzz)
        need clang clang clang command -v clang
        need libclang-rt-dev compiler-rt compiler-rt has_fuzzer
        ;;
    *)
        echo "setup.sh: no group named $group" >&2
        exit 2
        ;;
    esac
done
[ -n "$debian" ] || exit 0

ask_to_run() {
    printf 'Run this, then try again:\n  %s\n' "$1" >&2
    exit 2
}

if ! command -v apt-get >/dev/null; then
    if command -v dnf >/dev/null; then ask_to_run "sudo dnf install$fedora"; fi
    if command -v pacman >/dev/null; then ask_to_run "sudo pacman -S --needed$arch"; fi
    echo "cjudge needs what Debian calls:$debian. Install it, then try again." >&2
    exit 2
fi

echo "cjudge needs these packages:$debian" >&2
install="install --no-install-recommends --no-upgrade$debian"
# shellcheck disable=SC2086 # $install is a list of words
if [ "$(id -u)" = 0 ]; then
    apt-get update -qq >/dev/null || true # one dead source must not stop the others
    # An absent -dev package can demand a newer version of its library. For the C library, on
    # which everything runs, only the machine's owner may decide that.
    upgrades=$(apt-get --simulate $install | sed -n 's/^Inst \([^ ]*\) \[.*/\1/p' | xargs)
    case " $upgrades " in
    *" libc6 "*)
        echo "They need a newer libc6 than this machine has." >&2
        ask_to_run "apt-get install$debian"
        ;;
    esac
    echo "Installing them${upgrades:+, with the newer $upgrades that they depend on}..." >&2
    DEBIAN_FRONTEND=noninteractive apt-get -qq $install >/dev/null
elif [ -t 0 ] && command -v sudo >/dev/null; then
    sudo apt-get update -qq >&2 || true
    sudo apt-get $install >&2
else
    ask_to_run "sudo apt-get update && sudo apt-get install$debian"
fi
