/* Decides which trials to run. It writes no report. A trial that it gives is the caller's to free;
 * NULL means that it found none, or that the runner must stop. */
#ifndef STRESS_SEARCH_SEARCH_H
#define STRESS_SEARCH_SEARCH_H

#include <stdbool.h>
#include <stdio.h>

#include "stress/compile/build.h"
#include "stress/plan/plan.h"
#include "stress/run/runner.h"
#include "stress/search/coverage.h"
#include "stress/search/round.h"
#include "stress/search/trial.h"
#include "testset/case.h"

/* All that the test of one solution holds. */
typedef struct {
    const StressPlan *plan;
    Runner runner;
    Build build;
    Coverage coverage;    /* what has been checked so far */
    Case draft;           /* room to make a case in: each takes 20 KB, and the stack may be small */
    CaseRecord records[]; /* by number, for each case that we run on any machine */
} Search;

/* NULL, with a message, if it cannot be made. `progress` may be NULL. */
Search *search_new(const StressPlan *plan, FILE *err, FILE *progress);
void search_free(Search *search);

/* The first failure of the plain program, or else of a checked one. */
Trial *search_failure(Search *search);

/* After that has given a time-out: another kind of failure, on an easier case. It goes from the
 * fewest enemies upwards. */
Trial *search_easier(Search *search, const Case *late);

/* late.c takes a time-out of the plain program, and gives the trial that counts in its place. */
Trial *late_try_again(Trial *late, Coverage *coverage);

/* Likewise for a checked program, if the cost of its checks cannot explain a time-out. */
Trial *late_try_checked(Trial *trial, double plain_seconds);

/* smallest.c: takes a failure, and gives back the same kind on the smallest board that it finds,
 * with its lessons. */
Trial *smallest_failure(Search *search, Trial *failure);

/* diagnose.c looks for the cause of a failure, by more runs. */

/* What more runs on a failing input have shown. All zeros claim nothing. */
typedef struct {
    bool passes_again;        /* the same program, at another try */
    int nearest_first_boards; /* so many more boards all got the time of always going to a nearest
                               * enemy, and on each that is not the best */
    Trial *small_stack;       /* if it overflows that, after a time-out or an endless output */

    /* The rest is for C and C++. */
    Trial *other_build; /* a checked one if the plain one has failed, and the other way round */
    bool uses_freopen;  /* the built program has it, and another input gives the same output */
} Diagnosis;

/* The trial in which a check has stopped the program; or NULL. */
const Trial *diagnosis_finding(const Diagnosis *diagnosis, const Trial *failure);

/* It may have to compile. The result needs diagnosis_free. */
Diagnosis diagnose_failure(Search *search, const Trial *failure);
void diagnosis_free(Diagnosis *diagnosis);

/* A compile error, or a crash before any pass, may be no fault of the solution. If so, these say
 * why, and the runner is broken. */
void diagnose_rejection(Search *search);
void diagnose_first_crash(Search *search, const Trial *failure);

#endif
