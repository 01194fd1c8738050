/* A round is one program's way through the cases. They run side by side but come back in order, so
 * the number of jobs does not change which one fails first. */
#ifndef STRESS_SEARCH_ROUND_H
#define STRESS_SEARCH_ROUND_H

#include <stdbool.h>

#include "stress/plan/plan.h"
#include "stress/run/runner.h"
#include "stress/search/trial.h"

typedef struct {
    const StressPlan *plan;
    Runner *runner;
    const Program *program;
    int last;           /* it goes through the numbers 1 to last */
    double enough_at;   /* the time from which STRESS_LEAST_CASES are enough; 0 for never */
    const bool *wanted; /* by number; NULL for all cases */

    /* The trials that follow, oldest first. There are more than run at once, so that a slow case
     * keeps no core waiting. */
    Trial *ahead[2 * STRESS_MAX_JOBS + 1];
    int ahead_count;
    int taken; /* how many cases have become trials, or were passed over */
    int done;  /* how many of those are not ahead any more */
} Round;

/* It wants all cases, and has no time at which it has had enough. The caller may set those two
 * before the first trial. */
void round_init(Round *round, const StressPlan *plan, Runner *runner, const Program *program,
                int last);

/* Gives the next trial, judged, for the caller to free. NULL at the end, or if we must stop. After
 * anything but a pass, the round holds no run: a later call starts the next cases again. Between
 * two calls, the caller may take cases out of `wanted`. */
Trial *round_next(Round *round);

#endif
