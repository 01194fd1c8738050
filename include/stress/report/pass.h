/* The report on a pass. It says what was checked, and no more. */
#ifndef STRESS_REPORT_PASS_H
#define STRESS_REPORT_PASS_H

#include <stdio.h>

#include "base/text.h"
#include "stress/compile/build.h"
#include "stress/search/coverage.h"
#include "stress/search/doubts.h"

void report_pass(FILE *out, const Coverage *coverage, const Build *build, const Doubts *doubts);

/* Its first line in other words, for a list of files. */
Phrase report_pass_summary(const Coverage *coverage, const Build *build, const Doubts *doubts);

#endif
