#!/bin/sh
# A room of stress/ may use only itself and those to its right. Names each #include that does not.
set -u
status=0
forbidden='stress/[a-z_]*\.h'
for room in report search compile plan rules run; do
    if grep -HnE "^ *# *include *[\"<](.*/)?($forbidden)" "src/stress/$room"/* "include/stress/$room"/*; then
        echo "That points left from $room/; see src/stress/README.md."
        status=1
    fi
    forbidden="$forbidden|$room/"
done
exit $status
