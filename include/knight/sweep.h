/* An exact search for the knights that the edges slow down. It serves tally.c, and uses its terms.
 */
#ifndef KNIGHT_SWEEP_H
#define KNIGHT_SWEEP_H

#include "grid.h"

/* Working memory for one search after another: about 2 bytes a square. */
typedef struct Sweep Sweep;

/* NULL if memory ran out. */
Sweep *sweep_new(int max_size);
void sweep_free(Sweep *sweep);

/* Whether sweep_leaps can take a knight with a < b and a + b <= last. */
static inline bool sweep_applies(int last, Leap leap) {
    return last < 2 * leap.b || last + 1 < 2 * leap.a + leap.b;
}

/* The fewest leaps from (0,0) to (last,last) in which the row takes a net `row_steps` a-steps and
 * the column `col_steps`; or `limit` if that is less. Both must belong to tallies that can pair,
 * and be at most 3 * (last + 1) in size. O(row_steps * col_steps / 64) for each leap wasted. */
int sweep_leaps(Sweep *sweep, int last, Leap leap, int row_steps, int col_steps, int limit);

#endif
