/* The exact leaps for one pair of tallies, from sweeping half of their unfolded grid. */
#ifndef KNIGHT_HALVES_H
#define KNIGHT_HALVES_H

#include "knight/sweep.h"

/* Working memory for one search after another. */
typedef struct {
    Track rows, cols;
    Sweep sweep;
    int *to_middle, *to_image; /* by row: the waste from the start to that column */
} Halves;

/* False if memory ran out. Either way it needs halves_free. */
bool halves_init(Halves *halves, int max_a_steps);
void halves_free(Halves *halves);

/* The fewest leaps in which the row takes a net `row_steps` a-steps and the column `col_steps`, or
 * `limit` if that is less. Requires track_exists, and the tallies of a Candidate. It costs one
 * round of a sweep for each step backward. */
int halves_leaps(Halves *halves, const Line *line, int row_steps, int col_steps, int limit);

#endif
