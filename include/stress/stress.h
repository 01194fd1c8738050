/* `solver stress`: looks for a small input on which the user's solution fails, and says why. */
#ifndef STRESS_STRESS_H
#define STRESS_STRESS_H

#include "stress/plan.h"

enum { STRESS_PASSED, STRESS_FAILED, STRESS_UNTESTED };

/* Gives one of those as the exit status, or 128 + a signal. Requires a platform_host. */
int stress_run(const StressPlan *plan, FILE *out, FILE *err);

#endif
