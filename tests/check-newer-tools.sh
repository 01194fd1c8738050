#!/bin/sh
# Our users have newer tools than Debian. This installs a current version of each from conda-forge,
# builds solver with the new gcc and clang, and runs the tests that start a compiler or an
# interpreter. It needs micromamba, and about 5 GB under build/.
set -eu
tools=$PWD/build/newer-tools

# Each set has a folder of its own, since they bring different versions of the C++ library.
install() {
    folder=$tools/$1
    shift
    [ "$(cat "$folder/wanted" 2>/dev/null)" != "$*" ] || return 0
    rm -rf "$folder"
    micromamba create -y -q -p "$folder" -c conda-forge "$@"
    echo "$*" >"$folder/wanted"
}

install gcc gcc=16 gxx=16
install clang clang=22 clangxx=22 compiler-rt=22 llvm-tools=22 libcxx-devel=22
install others openjdk=25 kotlin=2.3.20 python=3.14 nodejs=26 go-nocgo=1.26 rust=1.96 dotnet-sdk=10

for compiler in gcc clang; do
    build=build/newer-$compiler
    make -s -j"$(getconf _NPROCESSORS_ONLN)" "$build/solver" BUILD="$build" \
        CC="$tools/$compiler/bin/$compiler" CFLAGS='-O2 -Werror'
    "$build/solver" knight 25 | cmp - examples/knight/largest-judge-size.out
    echo "solver builds with the newer $compiler, without a warning."
done

# The kotlinc of conda-forge finds itself through CONDA_PREFIX.
export CONDA_PREFIX="$tools/others"
TOOLS_PATH=$tools/gcc/bin:$tools/others/bin:$tools/others/lib/dotnet:$tools/clang/bin \
    REQUIRE_TOOLS=1 make -s check-newer-tools
