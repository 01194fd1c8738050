/* A knight is two walkers on the line 0..last: its row and its column. In each leap one takes an
 * a-step and the other a b-step, each in the direction it likes.
 *
 * A walker's tally is its net number of a-steps and of b-steps. To arrive it needs a tally (i,j)
 * with i*a + j*b = last, and few of those are small. Each pair of tallies gives a lower bound on
 * the leaps. Where the knight has room, a quick walk meets the least bound and so proves it. Where
 * the edges cramp it, sweep.c finds the exact number for each pair whose bound leaves a chance. */
#include "knight/tally.h"

enum { A, B };

typedef struct {
    int last;
    int length[2]; /* a and b */
} Line;

typedef struct {
    int net[2];
} Tally;

/* The tallies that arrive lie (b,-a) apart. */
static Tally shifted(const Line *line, Tally tally, int shift) {
    return (Tally){
        {tally.net[A] + shift * line->length[B], tally.net[B] - shift * line->length[A]}};
}

static int steps_in(Tally tally) {
    return abs(tally.net[A]) + abs(tally.net[B]);
}

/* The tally that arrives with 0 <= net[A] < b. There is one, as a and b are coprime. */
static Tally base_tally(const Line *line) {
    const int a = line->length[A], b = line->length[B];
    /* Euclid's algorithm, keeping each remainder as a number of a-steps modulo b. */
    int rest[2] = {b, a}, steps[2] = {0, 1}, smaller = 1;
    for (; rest[smaller] > 1; smaller = !smaller) {
        steps[!smaller] -= rest[!smaller] / rest[smaller] * steps[smaller];
        rest[!smaller] %= rest[smaller];
    }
    const int net = (steps[smaller] + b) * line->last % b;
    return (Tally){{net, (line->last - net * a) / b}};
}

typedef struct {
    int position;
    int owed[2]; /* net steps still to take */
} Walker;

/* What lies between the first leap and the last. A leap's kind is that of the row's step. */
typedef struct {
    Walker row, col;
    int leaps[2];
} Plan;

typedef struct {
    Tally row, col;
    int bound; /* no path with these tallies has fewer leaps */
    Plan plan; /* for a path with just so many */
} Candidate;

/* The row's a-steps and the column's b-steps are the same leaps, and the other way round. */
static bool can_pair(Tally row, Tally col) {
    return (row.net[A] + col.net[B]) % 2 == 0 && (row.net[B] + col.net[A]) % 2 == 0;
}

/* There must be enough leaps of each kind for what either walker owes. */
static Candidate pair_up(const Line *line, Tally row, Tally col) {
    Candidate candidate = {.row = row, .col = col, .bound = INT_MAX};
    /* The first leap and the last are of either kind. In both, a corner makes each step go up. */
    for (int ends = 0; ends < 4; ends++) {
        const int first = ends / 2, of_b = first + ends % 2, of_a = 2 - of_b;
        Plan plan = {.row = {line->length[first], {row.net[A] - of_a, row.net[B] - of_b}},
                     .col = {line->length[!first], {col.net[A] - of_b, col.net[B] - of_a}}};
        plan.leaps[A] = max_int(abs(plan.row.owed[A]), abs(plan.col.owed[B]));
        plan.leaps[B] = max_int(abs(plan.row.owed[B]), abs(plan.col.owed[A]));
        if (2 + plan.leaps[A] + plan.leaps[B] < candidate.bound) {
            candidate.bound = 2 + plan.leaps[A] + plan.leaps[B];
            candidate.plan = plan;
        }
    }
    return candidate;
}

/* Orders candidates by bound, then by tallies. */
static bool precedes(const Candidate *x, const Candidate *y) {
    if (x->bound != y->bound)
        return x->bound < y->bound;
    return x->row.net[A] != y->row.net[A] ? x->row.net[A] < y->row.net[A]
                                          : x->col.net[A] < y->col.net[A];
}

/* Moves on to the next candidate, if there is one with a bound below `limit`. No bound is less than
 * either tally's steps. Rows and columns are alike, so the row takes the earlier tally. */
static bool advance(const Line *line, Tally base, int limit, Candidate *candidate) {
    Candidate next = {.row = {.net = {INT_MIN}}, .bound = limit};
    const int reach = limit / line->length[B] + 1;
    for (int i = 0; i < 2 * reach; i++) {
        const int row = i % 2 == 0 ? i / 2 : -(i + 1) / 2; /* the likely ones first */
        const Tally row_tally = shifted(line, base, row);
        for (int col = row; col < reach && steps_in(row_tally) <= next.bound; col++) {
            const Tally col_tally = shifted(line, base, col);
            if (steps_in(col_tally) > next.bound || !can_pair(row_tally, col_tally))
                continue;
            const Candidate other = pair_up(line, row_tally, col_tally);
            if (precedes(candidate, &other) && precedes(&other, &next))
                next = other;
        }
    }
    *candidate = next;
    return next.bound < limit;
}

/* Takes one of `steps` steps of a kind, paying what is owed if the line allows. False if it allows
 * no step, or the rest can no longer pay. */
static inline bool step(const Line *line, Walker *walker, int kind, int steps) {
    const int length = line->length[kind];
    const bool up = walker->position + length <= line->last, down = walker->position >= length;
    const int direction = up && (walker->owed[kind] > 0 || !down) ? 1 : -1;
    walker->position += direction * length;
    walker->owed[kind] -= direction;
    return (up || down) && abs(walker->owed[kind]) < steps;
}

static inline bool take_leap(const Line *line, Plan *plan, int kind) {
    const int steps = plan->leaps[kind]--;
    return step(line, &plan->row, kind, steps) && step(line, &plan->col, !kind, steps);
}

#define WALK_MEMORY 64 /* leaps that can be taken back */

/* Tries to carry out a plan, taking first the kind of leap of which more are left. That is a rule
 * of thumb, and costs no exactness: whatever it finds is a real path. */
static bool walk(const Line *line, Plan plan) {
    Plan forks[WALK_MEMORY]; /* a ring of the latest places with a kind still untried */
    unsigned top = 0;
    int kept = 0;
    int patience = WALK_MEMORY + plan.leaps[A] + plan.leaps[B]; /* in dead ends */
    while (plan.leaps[A] + plan.leaps[B] > 0) {
        forks[top++ % WALK_MEMORY] = plan;
        kept = min_int(kept + 1, WALK_MEMORY);
        bool moved =
            plan.leaps[B] > plan.leaps[A] ? take_leap(line, &plan, B) : take_leap(line, &plan, A);
        while (!moved) {
            if (kept-- == 0 || patience-- == 0)
                return false;
            plan = forks[--top % WALK_MEMORY];
            moved = plan.leaps[B] > plan.leaps[A] ? take_leap(line, &plan, A)
                                                  : take_leap(line, &plan, B);
        }
    }
    return true;
}

int tally_cross(Sweep *sweep, int last, Leap leap) {
    const int span = leap.a + leap.b;
    if (span > last)
        return TALLY_UNDECIDED;
    const Line line = {last, {leap.a, leap.b}};
    const Tally base = base_tally(&line);
    /* Any horizon is exact, as only answers below it are given. This one is seldom reached. */
    const int horizon = 3 * span + 2 * last / span;

    Candidate candidate = {0};
    if (!sweep_applies(last, leap)) {
        const bool met = advance(&line, base, horizon, &candidate) && walk(&line, candidate.plan);
        return met ? candidate.bound : TALLY_UNDECIDED;
    }
    int best = horizon;
    while (candidate.bound < best && advance(&line, base, best, &candidate))
        best = sweep_leaps(sweep, last, leap, candidate.row.net[A], candidate.col.net[A], best);
    return best < horizon ? best : TALLY_UNDECIDED;
}
