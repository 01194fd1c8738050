#!/bin/sh
# Checks that the release archive builds, installs, works and uninstalls.
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

make -s lint-gcc dist
name=$(build/gcc/solver --version | tr ' ' -)
tar -xzf "$name.tar.gz" -C "$work"
bin="$work/staged root/opt/bin"
man="$work/staged root/opt/share/man/man1"

staged() {
    make -s -j"$(getconf _NPROCESSORS_ONLN)" -C "$work/$name" "$1" \
        DESTDIR="$work/staged root" PREFIX=/opt
}

staged install
test "$(ls "$bin") $(ls "$man")" = "solver solver.1"
"$bin/solver" knight 5 | cmp - examples/knight/smallest-judge-size.out
(cd "$work" && "$bin/solver" stress knight "$bin/solver" knight)
cmp "$man/solver.1" src/cli/solver.1
staged uninstall
rmdir "$man" "$bin"
echo "$name.tar.gz builds, installs and uninstalls."

# The build without make, as its page gives it.
line=$(grep '^    gcc -std=c11 ' src/platform/README.md)
(cd "$work/$name" && rm solver && sh -c "$line" && ./solver knight 5) |
    cmp - examples/knight/smallest-judge-size.out
echo "It also builds without make."
