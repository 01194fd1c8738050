/* The choices here are rules of thumb, and cost no exactness: every step is checked. */
#include "knight/plan.h"

#include <stddef.h>

#include "base.h"

#define FORKS_KEPT 64 /* leaps that can be taken back */

/* Takes a step, toward paying what is owed if the line allows. False if it allows no step, or the
 * steps that are left of this kind can no longer pay. They could before, so only the side to which
 * the debt has moved needs a look. */
static inline bool take_step(const Line *line, Walker *walker, StepKind kind, int steps_left) {
    const int length = line->step[kind];
    const bool can_rise = walker->position + length <= line->last;
    const bool can_fall = walker->position >= length;
    if (can_rise && (walker->owed[kind] > 0 || !can_fall)) {
        walker->position += length;
        walker->owed[kind]--;
        return -walker->owed[kind] <= steps_left;
    }
    walker->position -= length;
    walker->owed[kind]++;
    return can_fall && walker->owed[kind] <= steps_left;
}

static inline bool take_leap(const Line *line, Plan *plan, StepKind kind) {
    plan->leaps[kind]--;
    return take_step(line, &plan->row, kind, plan->leaps[kind]) &&
           take_step(line, &plan->col, other_kind(kind), plan->leaps[kind]);
}

/* The first choice is the kind of leap of which more are left. Each call of take_leap names its
 * kind, which lets the compiler keep the plan in registers. */
static inline bool take_choice(const Line *line, Plan *plan, bool first_choice) {
    const bool prefers_b = plan->leaps[B_STEP] > plan->leaps[A_STEP];
    return prefers_b == first_choice ? take_leap(line, plan, B_STEP)
                                     : take_leap(line, plan, A_STEP);
}

static void note_square(const Plan *plan, int all_leaps, Square *squares) {
    if (squares != NULL)
        squares[all_leaps - plan_leaps(plan)] = (Square){plan->row.position, plan->col.position};
}

bool plan_walk(const Line *line, Plan plan, Square *squares) {
    const int all_leaps = plan_leaps(&plan);
    Plan forks[FORKS_KEPT]; /* a ring of the latest places whose second choice is untried */
    unsigned top = 0;
    int kept = 0;
    int dead_ends_left = FORKS_KEPT + all_leaps;
    note_square(&plan, all_leaps, squares);
    while (plan_leaps(&plan) > 0) {
        forks[top % FORKS_KEPT] = plan;
        top++;
        kept = min_int(kept + 1, FORKS_KEPT);
        bool moved = take_choice(line, &plan, true);
        while (!moved) {
            if (kept == 0 || dead_ends_left == 0)
                return false;
            kept--;
            dead_ends_left--;
            top--;
            plan = forks[top % FORKS_KEPT];
            moved = take_choice(line, &plan, false);
        }
        note_square(&plan, all_leaps, squares);
    }
    return true;
}
