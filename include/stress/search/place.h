/* The lines of the source that a failed run names. Its standard error can hold warnings, the user's
 * own words, and several stack traces. So each line comes from the one trace that it belongs to.
 * Each is 0 if that trace names none. */
#ifndef STRESS_SEARCH_PLACE_H
#define STRESS_SEARCH_PLACE_H

#include "stress/compile/source.h"
#include "stress/run/runner.h"

/* The innermost of the user's calls, in what a runtime has said about a crash. */
long place_of_crash(const Source *source, const Run *run);

/* Where a check has stopped the program. */
long place_of_finding(const Source *source, const Run *run);

/* ASan also knows the history of the memory that was used wrongly. */
long place_of_allocation(const Source *source, const Run *run);
long place_of_release(const Source *source, const Run *run);

#endif
