/* What the trials without a failure have shown. */
#ifndef STRESS_SEARCH_COVERAGE_H
#define STRESS_SEARCH_COVERAGE_H

#include "stress/compile/checks.h"
#include "stress/search/trial.h"

/* Start from all zeros. */
typedef struct {
    int passed; /* by the plain program */
    double most_seconds, most_megabytes;
    Phrase slowest;       /* the case that took so long */
    double most_waiting;  /* seconds without the processor, */
    int waiting_case;     /* and on which case */
    bool waited_too_long; /* it passed the limit in this way, and the machine was not busy */
    int late_runs;        /* that only a second try has passed, for no known cause, */
    int late_case;        /* and the first of them */
    Phrase layout;        /* the first difference, as three lines; or empty */
    bool used_output_path;
    Phrase own_file; /* a header or module of the user's that the solution has read; or empty */

    int left_out;     /* after a time-out: the other cases that have not passed, */
    int slow_enemies; /* none of which has fewer enemies than this */

    int to_check, checked; /* cases */
    struct {
        CheckSet checks;
        int cases;
    } groups[CHECKS_LEVELS]; /* the checked cases, by the checks that they got */
    int group_count;
    Phrase unfinished;       /* the first case that a checked program did not finish, and how */
    const char *why_no_asan; /* on the latest case that it did not finish; or NULL */
    int odd_runs; /* of the unfinished ones, those that the cost of the checks does not explain */
} Coverage;

/* Counts a trial of the plain program that passed. */
void coverage_count(Coverage *coverage, const Trial *trial);

/* Before that, one of these counts what late.c holds against it. */
void coverage_count_late(Coverage *coverage, const Trial *late);
void coverage_count_waiting(Coverage *coverage, const Trial *trial);

/* Counts any trial of a checked program that found no failure. The strongest come first. */
void coverage_count_checked(Coverage *coverage, const Trial *trial, double plain_seconds);

#endif
