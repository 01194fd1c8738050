/* The greedy rule: always go to a nearest enemy. It is the most common wrong solution, so an
 * explanation and the stress test both compare with it. */
#ifndef BISHOP_NEAREST_H
#define BISHOP_NEAREST_H

#include "bishop.h"

typedef struct {
    int least, most;
} TimeRange;

/* What always going to a nearest enemy takes, over all ways of breaking ties. Requires a route with
 * no more captures than the judge allows, as it follows every tie. */
TimeRange nearest_first_times(const BishopBoard *board, const BishopRoute *route);

#endif
