#!/bin/sh
# Looks for a small input on which your own solution fails. Installed as solver-stress.
set -u

cases=200
timeout=2

usage() {
    cat <<EOF
Usage: ${0##*/} [--cases N] [--timeout SECONDS] MODE COMMAND...
Runs COMMAND on judge inputs for MODE (knight or bishop), small ones first, and
compares its tokens with solver's. COMMAND reads standard input, and writes to
standard output or to the file named in OUTPUT_PATH.

  --cases N          how many inputs (default $cases; knight has only n = 5 to 25)
  --timeout SECONDS  for each run of COMMAND (default $timeout)

Example: ${0##*/} bishop python3 my_solution.py

The first failing input is shrunk and saved as stress-failure.in. Set SOLVER to
use a solver that is neither beside this script nor on the PATH.
Exit status: 0 all passed; 1 a failure was found; 2 it could not test.
EOF
}

give_up() {
    printf "%s: %s\nTry '%s --help'.\n" "${0##*/}" "$1" "${0##*/}" >&2
    exit 2
}

mode=
while [ $# -gt 0 ]; do
    case $1 in
    -h | --help) usage && exit ;;
    --cases=*) cases=${1#*=} ;;
    --timeout=*) timeout=${1#*=} ;;
    --cases | --timeout)
        [ $# -gt 1 ] || give_up "$1 needs a value"
        if [ "$1" = --cases ]; then cases=$2; else timeout=$2; fi
        shift
        ;;
    --) ;;
    -*) give_up "unknown option '$1'" ;;
    *)
        [ -z "$mode" ] || break
        mode=$1
        ;;
    esac
    shift
done
case $mode in knight | bishop) ;; *) give_up "expected a mode: knight or bishop" ;; esac
case $cases in '' | 0* | *[!0-9]* | ???????*) give_up "--cases needs an integer from 1 to 999999" ;; esac
case $timeout in *[!0-9.]* | *.*.*) false ;; *[1-9]*) ;; *) false ;; esac ||
    give_up "--timeout needs a number of seconds above 0"
[ $# -gt 0 ] || give_up "expected the command that runs your solution"
command -v "$1" >/dev/null || give_up "cannot run '$1' (a program in this folder is ./NAME)"
case $1 in */*) [ -f "$1" ] && [ -x "$1" ] ;; esac || give_up "'$1' is not an executable file"

solver=${SOLVER:-}
for candidate in "$(dirname "$0")/solver" "$(dirname "$0")/../solver" "$(command -v solver)"; do
    if [ -z "$solver" ] && [ -f "$candidate" ] && [ -x "$candidate" ]; then solver=$candidate; fi
done
"$solver" --version >/dev/null 2>&1 || give_up "cannot find solver; run make, or set SOLVER"

# Kills a process and all that it started.
kill_tree() {
    kill -STOP "$1"
    for child in $(ps -A -o pid= -o ppid= | awk -v parent="$1" '$2 == parent { print $1 }'); do
        kill_tree "$child"
    done
    kill -KILL "$1"
}

clean_up() {
    for job in $running; do kill_tree "$job" 2>/dev/null; done
    rm -rf "$work"
}

running=
work=$(mktemp -d "${TMPDIR:-/tmp}/solver-stress.XXXXXX") || exit 2
trap clean_up EXIT
trap 'exit 130' INT
trap 'exit 143' HUP TERM

# Runs the command on $input, and sets $status to its exit status, or to nothing after a time-out.
# There is no portable `timeout`, so this waits for a timer that the command's end cuts short.
run_command() {
    : >"$work/status"
    : >"$work/file"
    sleep "$timeout" &
    timer=$!
    (
        ulimit -f 400000 # a program that prints without end must not fill the disk
        OUTPUT_PATH=$work/file command "$@" <"$input" >"$work/stdout" 2>"$work/stderr"
        echo $? >"$work/status"
        kill -KILL "$timer"
    ) &
    runner=$!
    running="$timer $runner"
    wait "$timer"
    read -r status <"$work/status" || kill_tree "$runner"
    wait "$runner"
    running=
}

# The start of a file: far more than any right answer.
start_of() {
    dd if="$1" bs=1048576 count=1 2>/dev/null
}

tokens() {
    start_of "$1" | LC_ALL=C tr -s '[:space:]' '[\n*]' | LC_ALL=C awk NF
}

# Judges the command on $input, and sets $verdict to how it failed, or to nothing.
judge() {
    "$solver" "$mode" <"$input" >"$work/expected" || exit 2
    run_command "$@" 2>/dev/null
    if [ -s "$work/file" ]; then answer=$work/file; else answer=$work/stdout; fi
    verdict=
    if [ -z "$status" ]; then
        verdict="Time-out after $timeout s"
    elif [ "$status" -ne 0 ]; then
        verdict="Crash with exit status $status"
    elif ! cmp -s "$answer" "$work/expected"; then
        tokens "$answer" >"$work/answer.tokens"
        tokens "$work/expected" >"$work/expected.tokens"
        cmp -s "$work/answer.tokens" "$work/expected.tokens" || verdict="Wrong answer"
    fi
}

# Drops enemies from the board in $work/case for as long as it fails in the same way.
shrink() {
    failure=$verdict
    input=$work/smaller
    enemy=1
    dropped=
    while :; do
        if awk -v drop="$enemy" '
            NR > 1 { for (i = 1; i <= NF; i++) if ($i == 1 && ++seen == drop) $i = 0 }
            { print }
            END { exit seen < drop }' "$work/case" >"$input"; then
            judge "$@"
            if [ "$verdict" = "$failure" ]; then
                cp "$input" "$work/case"
                keep_failure
                dropped=yes
            else
                enemy=$((enemy + 1))
            fi
        elif [ -n "$dropped" ]; then
            enemy=1
            dropped=
        else
            break
        fi
    done
    verdict=$failure
}

# Sets aside what the latest run wrote, since a later run may pass or behave otherwise.
keep_failure() {
    start_of "$answer" >"$work/failure.answer"
    start_of "$work/stderr" >"$work/failure.stderr"
    if [ "$answer" = "$work/stdout" ] && [ -s "$answer" ]; then
        environment=
    else
        environment="OUTPUT_PATH=/dev/stdout "
    fi
}

# Prints a heading and the first lines of standard input, without control characters.
show() {
    echo "$1"
    LC_ALL=C tr -d '\000-\010\013-\037\177' |
        awk 'NR <= 12 { print "    " substr($0, 1, 200) }
             END { if (NR > 12) print "    ..."; if (NR == 0) print "    (nothing)" }'
}

explain_bishop() {
    show "Your answer:" <"$work/failure.answer"
    "$solver" bishop "$saved" | show "Right answer:"
    echo
    "$solver" bishop "$saved" --format explain
}

explain_knight() {
    # The first token that differs, as "a,b right yours"; a surplus token has no pair.
    paste "$work/expected.tokens" "$work/answer.tokens" | awk -F '\t' -v side=$((size - 1)) '
        $1 "" != $2 "" {
            pair = $1 == "" ? "none none" : int((NR - 1) / side) + 1 "," (NR - 1) % side + 1 " " $1
            print pair, ($2 == "" ? "nothing" : substr($2, 1, 40))
            exit
        }' | LC_ALL=C tr -d '\000-\011\013-\037\177' >"$work/difference"
    read -r pair right yours <"$work/difference"
    if [ "$pair" = none ]; then
        echo "The table is right, but '$yours' follows its last value."
    else
        echo "The first wrong pair is (a,b) = ($pair): your answer is $yours, the right one $right."
        echo
        "$solver" knight "$size" --move "$pair" --format explain
    fi
}

quoted() {
    for word; do
        case $word in
        '' | *[!A-Za-z0-9_./=:,+-]*) printf "'%s' " "$(printf %s "$word" | sed "s/'/'\\\\''/g")" ;;
        *) printf '%s ' "$word" ;;
        esac
    done
}

report() {
    saved=stress-failure.in
    copy=1
    while [ -e "$saved" ]; do
        copy=$((copy + 1))
        saved=stress-failure-$copy.in
    done
    cp "$work/case" "$saved" || exit 2

    echo "$verdict on case $((passed + 1)) (n = $size). The input is saved as $saved."
    echo
    [ ! -s "$work/failure.stderr" ] || show "Your standard error:" <"$work/failure.stderr"
    if [ "$mode" = bishop ]; then
        explain_bishop
    elif [ "$verdict" = "Wrong answer" ]; then
        explain_knight
    fi
    printf '\nReplay: %s%s< %s\n' "$environment" "$(quoted "$@")" "$saved"
}

# Lists the cases as "size seed", small ones first.
list_cases() {
    seed=1
    while [ "$seed" -le "$cases" ]; do
        if [ "$mode" = knight ]; then
            [ "$seed" -le 21 ] || break
            size=$((seed + 4))
        else
            "$solver" bishop --generate "$seed" >"$work/case" || exit 2
            read -r size <"$work/case"
        fi
        echo "$size $seed"
        seed=$((seed + 1))
    done >"$work/unsorted"
    sort -k1,1n -k2,2n "$work/unsorted" >"$work/cases"
}

list_cases
passed=0
while read -r size seed; do
    input=$work/case
    if [ "$mode" = knight ]; then
        echo "$size" >"$input"
    else
        "$solver" bishop --generate "$seed" >"$input" || exit 2
    fi
    judge "$@"
    if [ -n "$verdict" ]; then
        keep_failure
        [ "$mode" = knight ] || shrink "$@"
        report "$@"
        exit 1
    fi
    passed=$((passed + 1))
done <"$work/cases"
if [ "$passed" -eq 1 ]; then echo "1 case passed."; else echo "All $passed cases passed."; fi
