/* What each part of the report on a failure needs. This room words what the other rooms have found,
 * and nothing in it starts a program. */
#ifndef STRESS_REPORT_REPORT_H
#define STRESS_REPORT_REPORT_H

#include <stdbool.h>
#include <stdio.h>

#include "stress/compile/source.h"
#include "stress/compile/warnings.h"
#include "stress/plan/plan.h"
#include "stress/search/trial.h"

typedef struct {
    FILE *out;
    const StressPlan *plan;
    const Source *source;
    const Warnings *warnings;
    const Trial *trial;
    bool had_output;   /* on an earlier case */
    const char *saved; /* the file that holds its input */
} Report;

#endif
