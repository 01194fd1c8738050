/* A round is one program's way through the cases. They run side by side but come back in order, so
 * the number of jobs does not change which one fails first. */
#ifndef STRESS_ROUND_H
#define STRESS_ROUND_H

#include "stress/plan.h"
#include "stress/trial.h"

#define ROUND_MAX_ENEMIES (2 * BISHOP_MAX_ENEMIES) /* on both colours */

/* Start with the first five set and the rest 0. */
typedef struct {
    const StressPlan *plan;
    Runner *runner;
    Program program;
    int at_once;
    int last;         /* the number of the last case */
    double enough_at; /* the time from which STRESS_LEAST_CASES are enough; 0 for never */
    bool by_enemies;  /* it runs only the cases with so many enemies: */
    int enemies;
    int done; /* the number of the latest case that came back */

    /* The trials that follow, oldest first. There are more than run at once, so that a slow case
     * keeps no core waiting. */
    Trial *ahead[2 * STRESS_MAX_JOBS + 1];
    int ahead_count;
    int taken;        /* the number of the latest case that is among them, or was passed over */
    int most_enemies; /* of those cases */

    /* By the number of enemies: the least size that is left out, or 0. Shorei boards are counted
     * apart, since a solution need not search them. */
    int16_t too_large[ROUND_MAX_ENEMIES + 1], too_large_shorei[ROUND_MAX_ENEMIES + 1];
} Round;

/* Gives the next trial, judged, for the caller to free. NULL at the end, or if we must stop. After
 * anything but a pass, the round holds no run: a later call starts the next cases again. */
Trial *round_next(Round *round);

/* From now on, leaves out the cases that have at least this one's size and enemies. */
void round_leave_out_harder(Round *round, const Case *test);

#endif
