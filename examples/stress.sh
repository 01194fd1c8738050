#!/bin/sh
# Looks for a small input on which your own solution fails. Installed as solver-stress.
# It only runs processes and reports; `solver --internal` builds, shrinks and compares.
self=$0
[ -z "${ZSH_VERSION:-}" ] || emulate sh
set -u

cases=200
timeout=2
seed=1
backstop=4         # times the time-out: the wall time of a run that confirms one
shrink_seconds=15  # then the smallest failure so far is reported
endless_bytes=100000 # fifty times the longest right answer

usage() {
    cat <<EOF
Usage: ${self##*/} [OPTION...] MODE COMMAND...
Runs COMMAND on judge inputs for MODE (knight or bishop), and compares its tokens
with solver's: first the designed set, then random boards. COMMAND reads standard
input, and writes to standard output or to the file named in OUTPUT_PATH.

  --cases N          how many inputs (default $cases; knight has only n = 5 to 25)
  --seed S           another series of random boards (default $seed)
  --timeout SECONDS  for each run of COMMAND (default $timeout)

Example: ${self##*/} bishop python3 my_solution.py

The first failing input is shrunk and saved as stress-failure.in. Set SOLVER to
use a solver that is neither beside this script nor on the PATH.
Exit status: 0 all passed; 1 a failure was found; 2 it could not test.
EOF
}

give_up() {
    printf "%s: %s\nTry '%s --help'.\n" "${self##*/}" "$1" "${self##*/}" >&2
    exit 2
}

solver=${SOLVER:-}
for candidate in "$(dirname "$self")/solver" "$(dirname "$self")/../solver" "$(command -v solver)"; do
    if [ -z "$solver" ] && [ -f "$candidate" ] && [ -x "$candidate" ]; then solver=$candidate; fi
done

mode='' version=''
while [ $# -gt 0 ]; do
    case $1 in
    -h | --help) usage && exit ;;
    -V | --version) version=yes && break ;;
    --cases=*) cases=${1#*=} ;;
    --seed=*) seed=${1#*=} ;;
    --timeout=*) timeout=${1#*=} ;;
    --cases | --seed | --timeout)
        [ $# -gt 1 ] || give_up "$1 needs a value"
        case $1 in --cases) cases=$2 ;; --seed) seed=$2 ;; *) timeout=$2 ;; esac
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
"$solver" --version >/dev/null 2>&1 || give_up "cannot find solver; run make, or set SOLVER"
[ -z "$version" ] || { echo "solver-stress $("$solver" --version | cut -d ' ' -f 2)" && exit; }
case $mode in knight | bishop) ;; *) give_up "expected a mode: knight or bishop" ;; esac
case $cases in '' | 0* | *[!0-9]* | ???????*) give_up "--cases needs an integer from 1 to 999999" ;; esac
case $timeout in *[!0-9.]* | *.*.*) false ;; *[1-9]*) ;; *) false ;; esac ||
    give_up "--timeout needs a number of seconds above 0"
[ $# -gt 0 ] || give_up "expected the command that runs your solution"
case $1 in */*) [ -f "$1" ] && [ -x "$1" ] ;; *) command -v "$1" >/dev/null ;; esac || case $1 in
*.c | *.cc | *.cpp | *.cs | *.go | *.java | *.kt | *.rs) give_up "'$1' is source code: compile it, and name the program" ;;
*.py | *.js | *.rb | *.sh) give_up "name the interpreter before '$1', as in: python3 a.py" ;;
*/*) give_up "'$1' is not an executable file" ;;
*) give_up "cannot run '$1' (a program in this folder is ./NAME)" ;;
esac
for word; do
    case ${word%%=*} in --cases | --seed | --timeout)
        echo "${self##*/}: note: $word follows the command, so it went to the command" >&2 ;;
    esac
done
internal() { "$solver" "$mode" --internal "$@"; }
internal random "$seed" 0 1 >/dev/null 2>&1 || give_up "--seed needs an integer from 0 to 2^64-1"

# Kills a process and all that it started. The second form of ps is for Git Bash.
kill_tree() {
    kill -STOP "$1" || return
    for child in $({ ps -A -o pid= -o ppid= || ps -ef | awk '{ print $2, $3 }'; } |
        awk -v parent="$1" '$2 == parent { print $1 }'); do
        kill_tree "$child"
    done
    kill -KILL "-$1" || kill -KILL "$1"
}

clean_up() {
    for job in $running $ticker $alarm; do kill_tree "$job"; done
    wait
    rm -rf "$work"
} 2>/dev/null

running='' ticker='' alarm=''
temporary=${TMPDIR:-/tmp}
case $temporary in /*) ;; *) temporary=$PWD/$temporary ;; esac
work=$(mktemp -d "$temporary/solver-stress.XXXXXX") || exit 2
trap clean_up EXIT
trap 'exit 130' INT
trap 'exit 143' HUP TERM
trap 'exit 141' PIPE

# The command gets a process group of its own, so that what it leaves behind can be ended.
own_group=$(command -v setsid)

# Runs the command on $input for at most $1 seconds, and $2 of processor time. Sets $code to its
# exit status, or to nothing if it was stopped. There is no portable `timeout`, so this waits for
# a timer that the command's end cuts short.
run_command() {
    : >"$work/code"
    : >"$work/file"
    sleep "$1" &
    timer=$!
    (
        ulimit -f 131072 # a program that prints without end must not fill the disk
        # shellcheck disable=SC3045 # where a shell lacks it, the timer still ends the run
        [ -z "$2" ] || ulimit -t "$2"
        shift 2
        [ -n "$own_group" ] || [ -z "${BASH_VERSION:-}" ] || set -m
        OUTPUT_PATH=$work/file "${own_group:-env}" "$@" \
            <"$input" >"$work/stdout" 2>"$work/stderr" 8<&- 9>&- &
        wait $!
        code=$?
        kill -KILL "-$!"
        times >"$work/times"
        echo "$code" >"$work/code"
        kill -KILL "$timer"
    ) &
    runner=$!
    running="$timer $runner"
    wait "$timer"
    read -r code <"$work/code" || kill_tree "$runner"
    wait "$runner"
    running=
    if [ -s "$work/file" ]; then answer=$work/file; else answer=$work/stdout; fi
}

# For awk: the seconds in a line of `times`, such as "0m0.25s 0m0.01s".
# shellcheck disable=SC2016
seconds='function seconds(t) { gsub(/,/, ".", $1); gsub(/,/, ".", $2); split($1 $2, t, /[ms]/)
    return 60 * (t[1] + t[3]) + t[2] + t[4] }'
calculate() { LC_ALL=C awk -v limit="$timeout" "$seconds $1" "${2:-/dev/null}"; }

is_endless() {
    [ "$code" != 0 ] || return
    [ $(($(wc -c <"$answer"))) -gt "$endless_bytes" ] || [ "$(kill -l "${code:-9}")" = XFSZ ]
}

# Judges the command on $input, and sets $verdict to how it failed, or to nothing.
judge() {
    run_command "$timeout" '' "$@"
    if [ -z "$code" ] && [ -z "$alarm" ] && ! is_endless; then
        # The machine may just be busy, so a second run goes by processor time.
        run_command "$(calculate "END { print $backstop * limit }")" \
            "$(calculate 'END { print int(limit) + 2 }')" "$@"
        calculate 'NR == 2 { exit seconds() > limit }' "$work/times" || code=
    fi
    internal compare "$expected" "$answer" >"$work/report"
    case $code,$? in
    *,2) give_up "cannot compare the answers" 2>&9 ;;
    0,0) verdict= ;;
    0,*) verdict="Wrong answer" ;;
    ,*) verdict="Time-out after $timeout s" ;;
    *) verdict="Crash with exit status $code" ;;
    esac
    ! is_endless || verdict="Endless output"
} 9>&2 2>/dev/null

# Sets a failure aside, since a later run may pass or behave otherwise.
keep_failure() {
    failure=$verdict failed_case="case $number, $name"
    cp "$input" "$work/failure.in" || exit 2
    {
        [ ! -s "$work/stderr" ] || { echo "Your standard error:" && internal excerpt <"$work/stderr"; }
        case $mode,$verdict in
        *,Wrong*) cat "$work/report" ;;
        *,Endless*) echo "Your output starts:" && internal excerpt <"$answer" ;;
        *,Time*) echo "If your solution is only slow, raise the limit with --timeout SECONDS." ;;
        bishop,*) echo "Right answer:" && internal excerpt <"$expected" ;;
        esac
    } >"$work/failure.report"
    if [ "$answer" = "$work/file" ]; then environment="OUTPUT_PATH=/dev/stdout "; fi
}

# Tries simpler variants of the failure, until none fails in the same way or the time is over.
shrink() {
    echo "shrinking the input of case $number" >"$work/progress"
    { sleep "$shrink_seconds" && : >"$work/late"; } >/dev/null 2>&1 &
    alarm=$!
    input=$work/variant.in expected=$work/variant.out
    index=0 shrunk=
    until [ -e "$work/late" ]; do
        if internal simpler "$index" <"$work/failure.in" >"$input"; then
            "$solver" bishop <"$input" >"$expected" || exit 2
            judge "$@"
            if [ "$verdict" = "$failure" ]; then keep_failure && shrunk=yes; else index=$((index + 1)); fi
        elif [ -n "$shrunk" ]; then
            index=0 shrunk=
        else
            break
        fi
    done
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
    saved=stress-failure.in copy=1
    while [ -e "$saved" ] || [ -h "$saved" ]; do
        copy=$((copy + 1))
        saved=stress-failure-$copy.in
    done
    if ! cp "$work/failure.in" "$saved" 2>/dev/null; then
        saved=$(mktemp -d "$temporary/stress-failure.XXXXXX")/stress-failure.in
        cp "$work/failure.in" "$saved"
    fi
    read -r size <"$work/failure.in"
    [ "$mode" = knight ] || size="$size, enemies: $(internal enemies <"$work/failure.in")"
    printf '%s on %s (n = %s).\nThe input is saved as %s.\n\n' "$failure" "$failed_case" "$size" "$saved"
    cat "$work/failure.report"
    case $mode,$failure in
    *,Time*) ;;
    bishop,*) echo && "$solver" bishop --format explain <"$work/failure.in" ;;
    esac
    case $failure in Time*) ;; *) [ -z "$slow" ] || printf '\n%s\n' "$slow" ;; esac
    saved=$(quoted "$saved")
    printf '\nReplay: %s%s< %s\n' "$environment" "$(quoted "$@")" "${saved% }"
}

# Through a pipe, so that a reader who stops early gets no complaint from the shell.
fail() {
    { kill_tree "$ticker" && wait "$ticker"; } 2>/dev/null
    ticker=
    report "$@" | cat
    exit 1
}

# Sets $name, $input and $expected for case $number.
choose_case() {
    if read -r name <&8; then
        input=$work/set/$name name=${name%.in}
        expected=$work/set/$name.out
        designed=$number
    else
        [ "$mode" = bishop ] || return
        name=random input=$work/random.in expected=$work/random.out
        internal random "$seed" $((number - designed - 1)) $((cases - designed)) >"$input" || exit 2
        "$solver" bishop <"$input" >"$expected" || exit 2
    fi
}

# After a time-out, only boards with fewer enemies go on. Shorei boards are counted apart.
is_too_slow() {
    [ -n "$slow" ] || return
    [ "$mode" = bishop ] || return 0
    read -r kind <"$expected"
    [ -e "$work/$kind.slow" ] && read -r enemies <"$work/$kind.slow" &&
        [ "$(internal enemies <"$input")" -ge "$enemies" ]
}

mkdir "$work/set" && "$solver" "$mode" --suite "$work/set" --quiet || exit 2
(cd "$work/set" && printf '%s\n' *.in) >"$work/names"
[ "$mode" = bishop ] || [ "$cases" -le 21 ] || cases=21
{
    sleep 2 9>&-
    while kill -0 $$; do
        read -r progress <"$work/progress" && echo "${self##*/}: $progress" >&9
        sleep 5 9>&-
    done
} 9>&2 >/dev/null 2>&1 &
ticker=$!

number=1 slow='' environment=''
exec 8<"$work/names"
while [ "$number" -le "$cases" ] && choose_case; do
    echo "case $number of $cases" >"$work/progress"
    if is_too_slow; then verdict=skipped; else judge "$@"; fi
    case $verdict in
    '') { read -r used && read -r used && echo "$used case $number, $name"; } <"$work/times" >>"$work/log" ;;
    skipped) ;;
    Time*)
        [ -n "$slow" ] || { keep_failure && slow="Before that, case $number timed out; see --timeout."; }
        read -r kind <"$expected"
        [ "$mode" = knight ] || internal enemies <"$input" >"$work/$kind.slow"
        ;;
    *)
        keep_failure
        [ "$mode" = knight ] || shrink "$@"
        fail "$@"
        ;;
    esac
    number=$((number + 1))
done
[ -z "$slow" ] || fail "$@"

if [ "$cases" -eq 1 ]; then echo "1 case passed."; else echo "All $cases cases passed."; fi
[ "$mode,$cases" != knight,21 ] || echo "Your solution is right on every input that the judge can give."
# shellcheck disable=SC2016
calculate 'seconds() > most { most = seconds(); name = $3 " " $4 " " $5 }
    END { if (most > 0) printf "The slowest was %s: %.2f s of processor time.\n", name, most }' "$work/log"
