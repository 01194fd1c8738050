/* A late case gets a second run, which decides what its time-out means. */
#ifndef STRESS_SEARCH_LATE_H
#define STRESS_SEARCH_LATE_H

#include <stdbool.h>

#include "stress/compile/build.h"
#include "stress/run/runner.h"
#include "stress/search/coverage.h"
#include "stress/search/trial.h"

/* Takes a time-out of the plain program, and gives the trial that counts in its place. */
Trial *late_try_again(Trial *late, Coverage *coverage);

/* The same for a checked program, whose time-out is usually no fault of the solution. It is one in
 * two cases, which this notes in the trial's lessons:
 *   - A second run passes at once. So the program sometimes does not finish.
 *   - It ends at once if new variables hold zeros. That is undefined behaviour, and the verdict
 * then says so. */
void late_try_checked(Trial *late, double plain_seconds, Build *build);

/* Whether a run has used most of its limit, where another one has needed far less. */
bool late_has_spun(const Run *late, const Run *again);

/* Whether the clock has stopped a run that had time left, and wanted the processor. */
bool late_was_starved(const Run *run);

#endif
