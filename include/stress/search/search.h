/* Decides which trials to run. It writes no report. A trial that it gives is the caller's to free;
 * NULL means that it found none, or that the runner must stop. */
#ifndef STRESS_SEARCH_SEARCH_H
#define STRESS_SEARCH_SEARCH_H

#include <stdbool.h>
#include <stdio.h>

#include "puzzle/case.h"
#include "stress/compile/build.h"
#include "stress/plan/plan.h"
#include "stress/run/runner.h"
#include "stress/search/coverage.h"
#include "stress/search/trial.h"

/* All that the test of one solution holds. */
typedef struct {
    const StressPlan *plan;
    Runner runner;
    Build build;
    Coverage coverage; /* what has been checked so far */
    Case draft;        /* room to make a case in: each takes 20 KB, and the stack may be small */
    struct CaseRecord *records; /* by number, for each case that we run on any machine, */
    bool *wanted;               /* and whether the round that is going is to run it */
} Search;

/* NULL, with a message, if it cannot be made. `progress` may be NULL. */
Search *search_new(const StressPlan *plan, FILE *err, FILE *progress);
void search_free(Search *search);

/* The first failure of the plain program, or else of a checked one. */
Trial *search_failure(Search *search);

/* Whether a trial has failed, and neither the checks nor a busy machine explain that. */
bool search_blames_solution(const Trial *trial);

/* After that has given a time-out: another kind of failure, on an easier case. It goes from the
 * fewest enemies upwards. */
Trial *search_easier(Search *search, const Case *late);

#endif
