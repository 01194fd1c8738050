#!/bin/sh
# Builds solver for Windows, for musl, for two other processors, and with the plain ISO fallback, and
# checks that each gives the same bytes and exit statuses as the native build; then runs the stress
# test under Wine. Needs MinGW-w64, Wine, musl-gcc, Debian's cross compilers and qemu-user.
set -eu
root=$PWD
native=$root/build/gcc/solver
make -s lint-gcc
work=$(mktemp -d)
# Wine does not pass on our wish for no crash dialog, so its debugger is switched off here.
export LC_ALL=C.UTF-8 WINEPREFIX="$work/wine" WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winedbg.exe='
trap 'wineserver -k 2>/dev/null || :; wineserver -w; rm -rf "$work"' EXIT

mkdir "$work/copy" "$work/in" "$WINEPREFIX"
cp -R Makefile src include examples "$work/copy"
cd "$work/copy"
jobs=-j$(getconf _NPROCESSORS_ONLN)
old=-D_WIN32_WINNT=0x502 # the default of MinGW-w64 before version 8
windows() { make "$jobs" CC=x86_64-w64-mingw32-gcc CFLAGS="-O2 -Werror $old" "$@"; }
windows -s install DESTDIR="$work/staged" PREFIX=
windows -q # a second make has nothing to do
make -s clean
test ! -e solver.exe
make -s "$jobs" BUILD=musl musl/solver CC=musl-gcc CFLAGS='-O2 -Werror'
make -s "$jobs" BUILD=iso iso/solver CFLAGS='-O2 -Werror -DSOLVER_PLAIN_ISO'
# A Mac has the first. The second has 32 bits, and its bytes are in the other order.
for processor in aarch64 powerpc; do
    make -s "$jobs" BUILD=$processor $processor/solver CC=$processor-linux-gnu-gcc \
        CFLAGS='-O2 -Werror' LDFLAGS=-static
done
wineserver -p60 # stays for a minute between runs
wineboot -i >/dev/null 2>&1

cd "$work/in"
cp -R "$root/examples/knight" "$root/examples/bishop" "$root/tests/input/refuse" .
board=bishop/three-enemies.in
awk '{ printf "%s\r\n", $0 }' $board >crlf
{ printf '\357\273\277' && cat crlf; } >utf8
# U+C81A, in the title, holds the byte that ends a text stream on Windows.
{ printf '\377\376\032\310\n\000' && iconv -t UTF-16LE crlf; } >utf16le
{ printf '\376\377\310\032\000\n' && iconv -t UTF-16BE crlf; } >utf16be
{ cat $board && printf '\032' && cat $board; } >joined
"$native" bishop --generate 1 --size 100 --enemies 100 >hundred
"$native" bishop --generate 1 --size 300 --enemies 1000 >hard

# Runs the program in $port, and logs what it wrote and its exit status.
run() {
    status=0
    $port "$@" 2>errors || status=$?
    cat errors
    echo "$*: $status"
}

transcript() {
    run knight knight/*.in
    run knight 200
    run knight 9 --move 1,2 --map --format json
    run knight 25 --format explain
    run bishop bishop/*.in --format explain
    run bishop $board --format svg
    for file in refuse/*.in crlf utf8 utf16le utf16be joined hundred; do run bishop <"$file"; done
    run bishop --strict <crlf
    run knight 60 --from 3,4 --to 50,9
    run knight 300 --move 2,7 --format svg
    run knight 30 --format svg
    for seed in 0 7 18446744073709551615; do run bishop --generate $seed; done
    run bishop --generate 7 --size 60 --enemies 200 --format svg
    run knight nothing
    run bishop hard --time-limit 0.3 | sed 's/between [0-9]* and [0-9]*/between/'
    for mode in knight bishop; do
        mkdir suite
        run $mode --suite suite
        run $mode --suite suite
        cksum suite/*
        rm -r suite
    done
}

port=$native
transcript >expected
grep -q 'time-limit 0.3: 3' expected
for port in ../copy/musl/solver ../copy/iso/solver "qemu-aarch64 ../copy/aarch64/solver" \
    "qemu-ppc ../copy/powerpc/solver" "wine ../staged/bin/solver.exe"; do
    transcript >got
    diff expected got
    echo "${port##*../} gives the same $(wc -c <got) bytes."
done
# cmd and PowerShell pass a pattern as it is.
$port bishop 'bishop\*.in' >got
"$native" bishop bishop/*.in | diff - got

# Runs a command, which must exit with a status and write a text.
says() {
    wanted=$1 text=$2 status=0
    shift 2
    "$@" >got 2>&1 || status=$?
    [ $status -eq "$wanted" ] && grep -qF -- "$text" got && return
    echo "$*: expected status $wanted and '$text', got $status and:" && cat got && false
}

says 2 'cannot run programs; --suite' ../copy/iso/solver stress knight true
says 1 'cannot list a folder' ../copy/iso/solver bishop bishop
says 2 'cannot list a folder' ../copy/iso/solver knight knight
says 1 'cannot make a folder' ../copy/iso/solver bishop --suite missing
says 0 'All 21 cases passed' ../copy/musl/solver stress knight ../copy/musl/solver knight

# This folder's name is outside the system's code page. It is also the temporary one.
mkdir 백준 백준/tmp
cp $board 백준/a.in
x86_64-w64-mingw32-gcc -O2 -o 백준/flawed.exe "$root"/tests/flawed/*.c
x86_64-w64-mingw32-gcc -o ends.exe "$root/tests/solutions/ends.c"
cp ends.exe python.exe # this name brings a limit on memory
wine reg add 'HKCU\Environment' /f /v TMP /d "$(winepath -w 백준/tmp)" >/dev/null
solver() { $port "$@"; }
says 0 Undertaker solver bishop '백준\a.in'
says 0 'we wrote 21 cases' solver knight --suite '백준\new\모음'
says 0 'all 21 inputs are valid' solver knight --strict '백준\new'
says 0 'All 21 cases passed' solver stress --input 백준/new/모음 knight '백준\flawed' knight
says 0 'All 21 cases passed' solver stress --jobs 3 knight '백준\flawed' knight
says 1 'shrunk to n = 2, enemies: 1' solver stress --input '백준\a.in' bishop '백준\flawed' manhattan
says 1 'as stress-failure.in' solver stress --input stress-failure.in bishop '백준\flawed' manhattan
says 1 'as stress-failure-2.in' solver stress knight ends
says 1 '\U+BC31U+C900\tmp\solver-' solver stress knight ends where
says 1 '[a b][][c\"d][e f\]' solver stress knight ends 'a b' '' 'c\"d' "e f\\"
says 1 '0xC0000005: a segmentation fault' solver stress knight ends null
says 1 '0xC0000094: a division by zero' solver stress knight ends divide
says 1 'an abort' solver stress knight ends abort
says 1 'Time-out after 0.5 s' solver stress --timeout 0.5 knight ends spin
says 2 'cannot run' solver stress knight missing
# This "compiler" shows whether a variable has reached it. An untouched array takes no memory.
: >백준/풀이.c
export CC=ends LOCAL=1
says 2 '[-std=gnu11]' solver stress knight 백준
grep -q 'LOCAL is not set' got
grep -q 'TMP is in the run' got
grep -q 'TEMP is in the run' got
says 1 'Wrong answer' solver stress knight ends read-only
says 1 'LOCAL is set' solver stress knight ends
says 1 'Wrong answer' solver stress bishop .\\python.exe reserve
printf '@echo 1\r\n' >one.cmd
says 1 'Your output has 1 value' solver stress knight '.\one.cmd' 'a b'
says 2 "would act on a character in 'a&b'" solver stress knight '.\one.cmd' 'a&b'
rmdir 백준/tmp
echo "solver.exe finds and shrinks bugs under Wine."
