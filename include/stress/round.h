/* One program's way through the cases. They run side by side but are judged in order, so the
 * number of jobs does not change which one fails first. */
#ifndef STRESS_ROUND_H
#define STRESS_ROUND_H

#include "stress/runner.h"
#include "stress/stress.h"

typedef struct {
    const StressPlan *plan;
    Runner *runner; /* with more jobs than `at_once`, so that a slow case holds up no core */
    Program program;
    int at_once;
    int last;         /* the number of the last case, */
    double enough_at; /* or sooner past STRESS_LEAST_CASES, at this time; 0 for never */
    int done;         /* the number of the latest case that is judged or skipped */
    int too_hard[2];  /* see round_skip_harder; 0 for no such limit */
    Summary *summary;
} Round;

/* Goes on to the next failure, and gives its job, with all others clear. NULL at the end, or if
 * the runner must stop. */
Job *round_find_failure(Round *round);

/* From now on, skips the cases of this one's kind that are no smaller. */
void round_skip_harder(Round *round, const Case *test);

#endif
