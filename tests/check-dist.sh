#!/bin/sh
# Checks that the release archive builds, installs, works and uninstalls.
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

make -s lint-gcc dist
name=$(build/gcc/solver --version | tr ' ' -)
tar -xzf "$name.tar.gz" -C "$work"
make -s -j"$(getconf _NPROCESSORS_ONLN)" -C "$work/$name" install \
    DESTDIR="$work/staged root" PREFIX=/opt
bin="$work/staged root/opt/bin"

"$bin/solver" knight 5 | cmp - examples/knight/smallest-judge-size.out
(cd "$work" && "$bin/solver-stress" knight "$bin/solver" knight)
cmp "$bin/../share/man/man1/solver.1" src/cli/solver.1
make -s -C "$work/$name" uninstall DESTDIR="$work/staged root" PREFIX=/opt
rmdir "$bin/../share/man/man1" "$bin"
echo "$name.tar.gz builds, installs and uninstalls."
