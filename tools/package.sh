#!/bin/sh
# package.sh install|uninstall|dist, from the top of the source tree, with PREFIX and DESTDIR set.
set -eu
umask 022

case ${PREFIX:=/usr/local} in
"~"/*) PREFIX=$HOME${PREFIX#"~"} ;; # some shells leave it alone after PREFIX=
esac
root=${DESTDIR:-}$PREFIX
# cjudge finds its files relative to itself, so this folder has the layout of the source tree.
home=$root/lib/cjudge

copy() {
    mode=$1
    shift
    for file in "$@"; do install -D -m "$mode" "$file" "$home/$file"; done
}

case $1 in
install)
    copy 755 build/cjudge build/runner-asan build/runner-valgrind tools/no_aslr.sh
    copy 644 judge/prelude.h testdata/problems.json testdata/rulings.tsv testdata/cases/*.txt \
        README.md docs/*.md \
        tools/*.py tools/reference/*.py tools/reference/*/*.py tools/problems/*/*.py \
        tools/bench/*.py tools/bench/*.c solution/solution.c solution/approaches/*.c \
        solution/tests/entry.[ch]
    # Users cannot write here, and Python would compile these on every start.
    python3 -m compileall -q -s "${DESTDIR:-/}" "$home/tools/reference"
    mkdir -p "$root/bin"
    ln -sf ../lib/cjudge/build/cjudge "$root/bin/cjudge"
    echo "Installed $root/bin/cjudge"
    ;;
uninstall)
    rm -f "$root/bin/cjudge"
    for part in build judge testdata tools solution docs README.md; do
        # A checkout that happens to lie here is not an installation.
        [ -e "$home/Makefile" ] || rm -rf "${home:?}/$part"
    done
    [ ! -d "$home" ] || rmdir "$home"
    ;;
dist)
    name=cjudge-$(sed -n 's/^VERSION := //p' judge/build.mk)
    mkdir -p build
    tar --create --gzip --file "build/$name.tar.gz" --transform "s,^,$name/," --sort=name \
        --owner=0 --group=0 --exclude=__pycache__ --exclude=.cache \
        Makefile README.md docs judge solution testdata tools \
        .ci .devcontainer .clang-format .clang-tidy .flake8 .gitattributes .gitignore
    echo "build/$name.tar.gz"
    ;;
esac
