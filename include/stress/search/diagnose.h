/* Looks for the cause of a failure, by more runs. report/causes.c words what they have shown. */
#ifndef STRESS_SEARCH_DIAGNOSE_H
#define STRESS_SEARCH_DIAGNOSE_H

#include <stdbool.h>

#include "stress/search/search.h"
#include "stress/search/trial.h"

/* What more runs on a failing input have shown. All zeros claim nothing. */
typedef struct {
    bool passes_again;        /* the same program, at another try */
    int nearest_first_boards; /* so many more boards all got the time of always going to a nearest
                               * enemy, and on each that is not the best */
    Trial *small_stack;       /* if it overflows that, after a time-out or an endless output */

    /* The rest is for C and C++. */
    Trial *other_build; /* a checked one if the plain one has failed, and the other way round */
    Trial *with_zeros;  /* in each new variable; only if the failure names no line, and the compiler
                         * has warned about an unset variable */
    bool builds_differ; /* one of those two has not behaved like the failure */
    bool uses_freopen;  /* the built program has it, and another input gives the same output */
} Diagnosis;

/* The trial in which a check has stopped the program; or NULL. */
const Trial *diagnosis_finding(const Diagnosis *diagnosis, const Trial *failure);

/* It may have to compile. The result needs diagnosis_free. */
Diagnosis diagnose_failure(Search *search, const Trial *failure);
void diagnosis_free(Diagnosis *diagnosis);

#endif
