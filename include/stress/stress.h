/* `solver stress`: looks for a small input on which the user's solution fails, and says why. */
#ifndef STRESS_STRESS_H
#define STRESS_STRESS_H

#include <stdio.h>

#include "stress/plan/plan.h"

typedef enum { STRESS_PASSED = 0, STRESS_FAILED = 1, STRESS_UNTESTED = 2 } StressStatus;

/* Gives one of those as the exit status, or 128 + a signal. Requires a platform_host. */
int stress_run(const StressPlan *plan, FILE *out, FILE *err);

#endif
