/* A plan says how many steps of each kind a path needs. A walk looks for an order of them. */
#ifndef KNIGHT_PLAN_H
#define KNIGHT_PLAN_H

#include <stdbool.h>

#include "grid.h"
#include "knight/line.h"

typedef struct {
    int position;
    int owed[2]; /* the net steps still to take, by StepKind */
} Walker;

/* What lies between the first leap and the last. */
typedef struct {
    Walker row, col;
    int leaps[2]; /* by the kind of the row's step; enough for what is owed */
} Plan;

static inline int plan_leaps(const Plan *plan) {
    return plan->leaps[A_STEP] + plan->leaps[B_STEP];
}

/* True only if it finds an order of the leaps that keeps both walkers on the line and leaves
 * nothing owed. It may miss one. O(leaps). Unless `squares` is NULL, it writes the plan_leaps + 1
 * squares on the way. */
bool plan_walk(const Line *line, Plan plan, Square *squares);

#endif
