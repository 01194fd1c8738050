/* The report on a failure. */
#ifndef STRESS_REPORT_FAILURE_H
#define STRESS_REPORT_FAILURE_H

#include <stdio.h>

#include "base/text.h"
#include "stress/plan/plan.h"
#include "stress/report/report.h"
#include "stress/search/coverage.h"
#include "stress/search/diagnose.h"

/* The first line needs no diagnosis, so it comes at once. The rest follows, always in
 * this order: the line that a check or a runtime names, the input, and the two answers. */
void report_verdict(const Report *report);
void report_failure(const Report *report, const Diagnosis *diagnosis);

/* The report's first line in other words, for a list of files. */
Phrase report_failure_summary(const Report *report);

/* The command that repeats a failure. */
void report_replay(FILE *out, const StressPlan *plan, const char *saved);

/* What the easier cases have shown after a time-out. */
void report_easier_fails(FILE *out);
void report_easier_pass(FILE *out, const Coverage *coverage);

#endif
