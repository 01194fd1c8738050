/* Claim 4 of src/knight/PROOFS.md, for a knight with last < 2b. */
#ifndef KNIGHT_LADDER_H
#define KNIGHT_LADDER_H

#include "knight/line.h"
#include "knight/tally.h"

/* No path with these tallies has fewer leaps. If a <= spare, some path has just so many. O(leaps).
 */
int ladder_leaps(const Line *line, Tally row, Tally col);

#endif
