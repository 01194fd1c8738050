#!/bin/sh
# Another name for `solver stress`, installed as solver-stress. SOLVER names the solver to use.
here=$(dirname "$0")
for candidate in "$here/solver" "$here/../solver" "$(command -v solver)"; do
    [ -n "${SOLVER:-}" ] || [ ! -f "$candidate" ] || [ ! -x "$candidate" ] || SOLVER=$candidate
done
"${SOLVER:-}" --version >/dev/null 2>&1 && exec "$SOLVER" stress "$@"
echo "solver-stress: cannot find solver; run make, or set SOLVER" >&2
exit 2
