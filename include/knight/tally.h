/* The fast method for one knight from corner to corner: count steps instead of searching squares.
 */
#ifndef KNIGHT_TALLY_H
#define KNIGHT_TALLY_H

#include "knight/sweep.h"

#define TALLY_UNDECIDED (-2)

/* The proved fewest leaps from (0,0) to (last,last), for coprime a < b, or else TALLY_UNDECIDED,
 * as always when a + b > last. O(last), unless it needs a sweep. */
int tally_cross(Sweep *sweep, int last, Leap leap);

#endif
