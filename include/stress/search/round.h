/* A round is one program's way through the cases. They run side by side but come back in order, so
 * the number of jobs does not change which one fails first. */
#ifndef STRESS_SEARCH_ROUND_H
#define STRESS_SEARCH_ROUND_H

#include <stdbool.h>

#include "stress/plan/plan.h"
#include "stress/run/runner.h"
#include "stress/search/trial.h"

/* What makes a case hard. A solution need not search a Shorei board, so those are a kind apart. */
typedef struct {
    double seconds; /* of the plain program; 0 if that is not known */
    int size, enemies;
    bool shorei;
    bool checked;  /* a checked program has passed it */
    bool too_hard; /* it is as hard as a slow one */
    bool wanted;   /* by the round that is going */
} CaseRecord;

/* The first group of fields says what it is for, and does not change. Start with the rest 0. */
typedef struct {
    const StressPlan *plan;
    Runner *runner;
    const Program *program;
    int last;                  /* it goes through the numbers 1 to last */
    double enough_at;          /* the time from which STRESS_LEAST_CASES are enough; 0 for never */
    const CaseRecord *records; /* by number; NULL if it wants all cases */

    /* The trials that follow, oldest first. There are more than run at once, so that a slow case
     * keeps no core waiting. */
    Trial *ahead[2 * STRESS_MAX_JOBS + 1];
    int ahead_count;
    int taken; /* how many cases have become trials, or were passed over */
    int done;  /* how many of those are not ahead any more */
} Round;

/* Gives the next trial, judged, for the caller to free. NULL at the end, or if we must stop. After
 * anything but a pass, the round holds no run: a later call starts the next cases again. Between
 * two calls, cases may stop being wanted. */
Trial *round_next(Round *round);

#endif
