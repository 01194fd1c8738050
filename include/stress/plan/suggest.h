/* What the user may want to type: after a slip in the command, or to go on from a report. */
#ifndef STRESS_PLAN_SUGGEST_H
#define STRESS_PLAN_SUGGEST_H

#include <stdio.h>

#include "stress/plan/plan.h"
#include "stress/rules/language.h"

/* errno says why the program could not start. */
void suggest_cannot_start(FILE *err, const char *program);

/* Ends a line with the command for a plan. */
void suggest_command(FILE *out, const StressPlan *plan);

/* After a time-out: the command for a faster interpreter, if the judge has one. */
void suggest_faster(FILE *out, const StressPlan *plan, const Language *language);

#endif
