/* A late case gets a second run, which decides what its time-out means. */
#ifndef STRESS_SEARCH_LATE_H
#define STRESS_SEARCH_LATE_H

#include "stress/search/coverage.h"
#include "stress/search/trial.h"

/* Takes a time-out of the plain program, and gives the trial that counts in its place. */
Trial *late_try_again(Trial *late, Coverage *coverage);

/* Likewise for a checked program, if the cost of its checks cannot explain a time-out. */
Trial *late_try_checked(Trial *trial, double plain_seconds);

#endif
