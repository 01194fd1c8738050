/* A compile error, or a crash before any pass, may be no fault of the solution. If so, these say
 * why, and the runner is broken. */
#ifndef STRESS_SEARCH_BLAME_H
#define STRESS_SEARCH_BLAME_H

#include "stress/search/search.h"
#include "stress/search/trial.h"

void blame_rejection(Search *search);
void blame_first_crash(Search *search, const Trial *failure);

#endif
