/* Finds subtours and combs that a fractional tour breaks. */
#ifndef BISHOP_SEPARATE_H
#define BISHOP_SEPARATE_H

#include "bishop/harvest.h"
#include "bishop/tour.h"

/* Offers what it finds, and may miss some. `tour` only tells which nodes belong together.
 * O(nodes * edges). */
void separate_cuts(Harvest *harvest, const Tour *tour);

#endif
