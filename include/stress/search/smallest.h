/* Finds the smallest board that fails in the same way. */
#ifndef STRESS_SEARCH_SMALLEST_H
#define STRESS_SEARCH_SMALLEST_H

#include "stress/search/search.h"
#include "stress/search/trial.h"

/* Takes a failure, and gives back the same kind on the smallest board that it finds,
 * with its lessons. */
Trial *smallest_failure(Search *search, Trial *failure);

#endif
