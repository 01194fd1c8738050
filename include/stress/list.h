/* Tests several files, or folders of them. Each file is named in the end, so that none is skipped
 * in silence. */
#ifndef STRESS_LIST_H
#define STRESS_LIST_H

#include <stdio.h>

#include "stress/plan/plan.h"
#include "stress/stress.h"

/* Tests each source, and gives the status of the whole list. */
StressStatus list_test(const StressPlan *plan, FILE *out, FILE *err);

#endif
