#!/bin/sh
# Usage: suites.sh run BUILD SUITE | suites.sh report LOG...
# `run` writes BUILD/SUITE.log and prints one line. It succeeds even if a test fails, so that make goes on.
# The folders in TOOLS_PATH, if that is set, come before the PATH for the tools that a test starts.
# `report` shows the logs that hold a failure and the reason for each skip, and counts all tests.
set -u

# A test that began and neither passed nor was skipped has failed. So has a suite that ended badly.
count() {
    awk '
        FNR == 1 { bad = 0 }
        /^\[ RUN      \] / { failed++; bad++ }
        /^\[       OK \] / { passed++; failed--; bad-- }
        /^\[  REASON  \] / { skipped++; failed--; bad-- }
        /^exit status / && $3 != 0 && bad == 0 { failed++ }
        END { printf "%d passed, %d failed, %d skipped\n", passed, failed, skipped; exit failed > 0 }
    ' "$@"
}

if [ "$1" = run ]; then
    # ASan holds freed memory back, and each new page costs time.
    export ASAN_OPTIONS="quarantine_size_mb=16:${ASAN_OPTIONS:-}"
    program=$2/$3
    PATH="$(cd "$2" && pwd)/bin:$PWD/tests/bin:${TOOLS_PATH:+$TOOLS_PATH:}$PATH" "$program" >"$program.log" 2>&1
    printf '\nexit status %d\n' $? >>"$program.log"
    printf '%-44s %s\n' "$3.c:" "$(count "$program.log")"
    exit 0
fi

shift
for log in "$@"; do
    count "$log" >/dev/null || { printf '\n%s:\n' "$log" && cat "$log"; }
done
awk '/^\[ RUN      \] / { name = $4 }
    sub(/^\[  REASON  \] /, "") { print "Skipped " name ": " $0 }
    /^exit status 142$/ { print "Stopped " name " in " FILENAME ": it took too long" }' "$@"
count "$@" || exit 1
if ! grep -q '^\[ RUN' "$@"; then
    echo "No test has the name that ONLY gives." >&2
    exit 1
fi
