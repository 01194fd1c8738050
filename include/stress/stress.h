/* `solver stress`: looks for a small input on which the user's solution fails, and says why. */
#ifndef STRESS_STRESS_H
#define STRESS_STRESS_H

#include <stdbool.h>
#include <stdio.h>

#include "base/text.h"
#include "stress/plan/plan.h"

enum { STRESS_PASSED, STRESS_FAILED, STRESS_UNTESTED, STRESS_STATUSES };

/* Gives one of those as the exit status, or 128 + a signal. Requires a platform_host. */
int stress_run(const StressPlan *plan, FILE *out, FILE *err);

/* solution.c tests one solution, from its build to its report. */
typedef struct {
    FILE *out, *err;
    FILE *causes; /* one of those two: it gets the reason why a solution has no verdict */
} Outlets;

typedef struct {
    int status;
    bool has_doubt;    /* it has passed, but its first line says "but" */
    bool is_no_source; /* so there was nothing to test */
    Phrase summary;    /* for its line in a list of files */
} StressResult;

StressResult solution_test(const StressPlan *plan, Outlets outlets);

/* list.c tests each source of a list, and gives the status. */
int list_test(const StressPlan *plan, FILE *out, FILE *err);

#endif
