/* Turns a cut that a fractional tour just obeys into one that it breaks. */
#ifndef BISHOP_RESHAPE_H
#define BISHOP_RESHAPE_H

#include "bishop/harvest.h"

/* Offers the best variant that a local search finds. Requires harvest_link. About O(nodes) for each
 * level. */
void reshape_cut(Harvest *harvest, const Cut *cut);

#endif
