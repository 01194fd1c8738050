/* What the trials without a failure have shown, and the report that says this and no more. */
#ifndef STRESS_PASS_H
#define STRESS_PASS_H

#include "stress/plan.h"
#include "stress/trial.h"

/* Start from all zeros. */
typedef struct {
    int designed; /* the size of that set; 0 for the user's own inputs */

    int passed; /* by the plain program */
    double most_seconds, most_megabytes;
    Phrase slowest;      /* the case that took so long */
    double most_waiting; /* seconds without the processor, */
    int waiting_case;    /* and on which case */
    Phrase layout;       /* the first difference, as three lines; or empty */
    bool used_output_path;

    int left_out;     /* after a time-out: the other cases that have not passed, */
    int slow_enemies; /* none of which has fewer enemies than this */

    bool is_checkable;     /* it is a C or C++ source file */
    const char *checks;    /* their name; NULL if none could be built */
    int to_check, checked; /* cases */
    Phrase unfinished;     /* the first that a checked program did not finish, and how */
} Pass;

/* Counts a trial of the plain program that passed, or any trial of the checked one that found no
 * failure. */
void pass_count(Pass *pass, const Trial *trial);

void pass_report(FILE *out, const Pass *pass, const StressPlan *plan);

/* What was checked after a time-out. */
void pass_report_easier(FILE *out, const Pass *pass);

#endif
