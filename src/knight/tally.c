/* Claims 1 and 2 of PROOFS.md. */
#include "knight/tally.h"

#include <assert.h>
#include <stdlib.h>

#include "base.h"

/* The tallies that arrive lie (b,-a) apart. */
static Tally shifted(const Line *line, Tally tally, int shift) {
    const int a = line->step[A_STEP], b = line->step[B_STEP];
    return (Tally){{tally.net[A_STEP] + shift * b, tally.net[B_STEP] - shift * a}};
}

/* The x in 0..b-1 with x * a = 1 modulo b, by Euclid's algorithm. */
static int inverse_modulo(int a, int b) {
    /* Each remainder is its factor times a, modulo b. */
    int larger = b, larger_factor = 0;
    int smaller = a, smaller_factor = 1;
    while (smaller > 1) {
        const int rest = larger % smaller;
        const int rest_factor = larger_factor - larger / smaller * smaller_factor;
        larger = smaller;
        larger_factor = smaller_factor;
        smaller = rest;
        smaller_factor = rest_factor;
    }
    assert(smaller == 1);
    return smaller_factor < 0 ? smaller_factor + b : smaller_factor;
}

Tally tally_base(const Line *line) {
    const int a = line->step[A_STEP], b = line->step[B_STEP];
    const int a_steps = inverse_modulo(a, b) * line->last % b;
    return (Tally){{a_steps, (line->last - a_steps * a) / b}};
}

/* The row's a-steps and the column's b-steps are the same leaps, and the other way round. */
static bool can_pair(Tally row, Tally col) {
    return (row.net[A_STEP] + col.net[B_STEP]) % 2 == 0 &&
           (row.net[B_STEP] + col.net[A_STEP]) % 2 == 0;
}

/* A walker after its first step, which owes all of its tally but that step and its last. */
static Walker between_ends(const Line *line, Tally tally, StepKind first, StepKind last) {
    Walker walker = {line->step[first], {tally.net[A_STEP], tally.net[B_STEP]}};
    walker.owed[first]--;
    walker.owed[last]--;
    return walker;
}

/* The shortest plan in which the row's first and last steps are of these kinds. */
static inline Plan plan_with_ends(const Line *line, Tally row, Tally col, StepKind first,
                                  StepKind last) {
    Plan plan = {.row = between_ends(line, row, first, last),
                 .col = between_ends(line, col, other_kind(first), other_kind(last))};
    /* There must be enough leaps of each kind for what either walker owes. */
    plan.leaps[A_STEP] = max_int(abs(plan.row.owed[A_STEP]), abs(plan.col.owed[B_STEP]));
    plan.leaps[B_STEP] = max_int(abs(plan.row.owed[B_STEP]), abs(plan.col.owed[A_STEP]));
    return plan;
}

static Plan shorter(Plan x, Plan y) {
    return plan_leaps(&y) < plan_leaps(&x) ? y : x;
}

/* Ends of kinds b and a leave the same to do as a and b, so there are three cases. */
static Candidate pair_up(const Line *line, Tally row, Tally col) {
    Plan plan = plan_with_ends(line, row, col, A_STEP, A_STEP);
    plan = shorter(plan, plan_with_ends(line, row, col, A_STEP, B_STEP));
    plan = shorter(plan, plan_with_ends(line, row, col, B_STEP, B_STEP));
    const int first_and_last = 2;
    return (Candidate){row, col, first_and_last + plan_leaps(&plan), plan};
}

/* Orders candidates by bound, then by tallies. */
static bool precedes(const Candidate *x, const Candidate *y) {
    if (x->bound != y->bound)
        return x->bound < y->bound;
    if (x->row.net[A_STEP] != y->row.net[A_STEP])
        return x->row.net[A_STEP] < y->row.net[A_STEP];
    return x->col.net[A_STEP] < y->col.net[A_STEP];
}

/* The search for the first candidate after `previous` with at most `most` leaps. */
typedef struct {
    const Line *line;
    const Candidate *previous;
    int most; /* falls to the bound of the best so far */
    bool found;
    Candidate best;
} Scan;

/* Rows and columns are alike, so the column's tally is the row's or a later one. */
static void scan_columns(Scan *scan, Tally row) {
    const Line *const line = scan->line;
    const int row_a = abs(row.net[A_STEP]), row_b = abs(row.net[B_STEP]);
    if (row_a + row_b > scan->most)
        return;
    /* Later tallies have fewer b-steps, so those with too many can be jumped over. */
    const int surplus = row.net[B_STEP] + row_b - scan->most;
    Tally col = surplus > 0 ? shifted(line, row, surplus / line->step[A_STEP]) : row;
    for (; row_a + col.net[A_STEP] <= scan->most; col = shifted(line, col, 1)) {
        if (!can_pair(row, col))
            continue;
        const Candidate candidate = pair_up(line, row, col);
        if (candidate.bound > scan->most || !precedes(scan->previous, &candidate))
            continue;
        if (!scan->found || precedes(&candidate, &scan->best)) {
            scan->found = true;
            scan->best = candidate;
            scan->most = candidate.bound;
        }
    }
}

bool tally_next_candidate(const Line *line, Tally base, int limit, Candidate *candidate) {
    Scan scan = {.line = line, .previous = candidate, .most = limit - 1};
    /* Outward from the base, since the small tallies are there and soon lower `most`. */
    for (Tally row = base; row.net[A_STEP] <= scan.most; row = shifted(line, row, 1))
        scan_columns(&scan, row);
    const Tally before = shifted(line, base, -1);
    for (Tally row = before; - row.net[A_STEP] <= scan.most; row = shifted(line, row, -1))
        scan_columns(&scan, row);
    if (scan.found)
        *candidate = scan.best;
    return scan.found;
}
