/* Leads one solution through its steps: compile, search, diagnose, report. */
#ifndef STRESS_SOLUTION_H
#define STRESS_SOLUTION_H

#include <stdbool.h>
#include <stdio.h>

#include "base/text.h"
#include "stress/plan/plan.h"
#include "stress/stress.h"

typedef struct {
    FILE *out, *err;
    FILE *causes; /* one of those two: it gets the reason why a solution has no verdict */
} Outlets;

typedef struct {
    StressStatus status;
    bool has_doubt;    /* it has passed, but its first line says "but" */
    bool is_no_source; /* so there was nothing to test */
    Phrase summary;    /* for its line in a list of files */
} StressResult;

StressResult solution_test(const StressPlan *plan, Outlets outlets);

#endif
