/* A knight with a + b > last is so long that each square has at most two leaps. One of them leads
 * back, so there is only one way on. src/knight/PROOFS.md draws it. */
#ifndef KNIGHT_ONLY_WAY_H
#define KNIGHT_ONLY_WAY_H

#include "grid.h"

/* The fewest leaps from (0,0) to (last,last), or GRID_UNREACHED, for 0 < a < b. It
 * takes O(1) for each leap that it follows. */
int only_way_leaps(int last, Leap leap);

#endif
