/* What the trials without a failure have shown. */
#ifndef STRESS_SEARCH_COVERAGE_H
#define STRESS_SEARCH_COVERAGE_H

#include <stdbool.h>

#include "base/text.h"
#include "stress/compile/checks.h"
#include "stress/search/trial.h"
#include "stress/search/verdict.h"

/* Enough of a case to name it. A number of 0 stands for no case. */
typedef struct {
    int number;
    Phrase name;
} CaseName;

/* Start from all zeros. */
typedef struct {
    int passed;          /* by the plain program */
    double most_seconds; /* of the processor, */
    CaseName slowest;    /* and the case that took them */
    double most_megabytes;
    int late_case;  /* the first that passed only at a second try; or 0 */
    int slept_case; /* the first that slept past the limit; or 0 */
    struct {
        CaseName test; /* the first whose layout differs, */
        int line;      /* and the first such line */
        Phrase given, right;
    } layout;
    bool had_output; /* on some case; the table for n = 1 is empty */
    bool used_output_path;
    Phrase own_file; /* a header or module of the user's that the solution has read; or empty */

    bool tried_easier; /* after a time-out, there was an easier case to run */
    int left_out;      /* the other cases that have not passed, */
    int slow_enemies;  /* none of which has fewer enemies than this */

    int to_check, checked; /* cases */
    struct {
        CheckSet checks;
        int cases;
    } groups[CHECKS_LEVELS]; /* the checked cases, by the checks that they got */
    int group_count;
    CaseName unfinished;    /* the first case that a checked program did not finish, */
    Verdict why_unfinished; /* and why */
    Verdict why_no_asan;    /* on the latest case that ASan did not finish; else a pass */
    bool lacks_addresses;   /* ASan has said that ulimit -v keeps it from starting */
    int odd_runs; /* of the unfinished ones, those that the cost of the checks does not explain */
} Coverage;

/* Counts a trial of the plain program that passed. */
void coverage_count(Coverage *coverage, const Trial *trial);

/* Counts any trial of a checked program that found no failure. The strongest come first. */
void coverage_count_checked(Coverage *coverage, const Trial *trial);

#endif
