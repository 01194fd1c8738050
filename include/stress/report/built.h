/* How a source file was built, or why it was not. */
#ifndef STRESS_REPORT_BUILT_H
#define STRESS_REPORT_BUILT_H

#include <stdio.h>

#include "stress/compile/build.h"

/* The compiler's errors. */
void report_rejection(FILE *err, const Build *build);

/* One line on the tool, its flags and the limits. Nothing for a command. */
void report_built(FILE *out, const Build *build);

#endif
