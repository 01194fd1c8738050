/* Decides which trials to run. It writes no report. Each function gives a trial for the caller to
 * free, or NULL if it found none or the runner must stop. */
#ifndef STRESS_SEARCH_H
#define STRESS_SEARCH_H

#include "stress/build.h"
#include "stress/pass.h"
#include "stress/round.h"

/* Start with the first two set and the rest 0. */
typedef struct {
    const StressPlan *plan;
    Build *build;
    Round round;
    Pass pass; /* what has been checked so far */
} Search;

/* The first failure of the plain program, or else of the checked one. */
Trial *search_failure(Search *search);

/* After that has given a time-out: another kind of failure, on an easier case. It goes from the
 * fewest enemies upwards. */
Trial *search_easier(Search *search, const Case *late);

/* Takes a failure, and gives back the same kind of failure on the smallest board that it finds. */
Trial *search_shrink(Search *search, Trial *failure);

/* Whether the same program passes on the same input at a second try. */
bool search_passes_again(const Trial *failure);

/* What the checked program finds on the input on which the plain one has failed. */
Trial *search_finding(Search *search, const Trial *failure);

#endif
