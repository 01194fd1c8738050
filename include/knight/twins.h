/* Two walkers with the same tally are twins. This is claim 10 of src/knight/PROOFS.md, for a line
 * with last >= 2b. */
#ifndef KNIGHT_TWINS_H
#define KNIGHT_TWINS_H

#include <stdbool.h>

#include "knight/line.h"
#include "knight/tally.h"

/* No path on which both walkers have this tally has fewer leaps. O(1). */
int twins_bound(const Line *line, Tally tally);

/* True only if it finds a path from corner to corner with at most so many leaps. It may miss one.
 * O(leaps). */
bool twins_can_be_walked(const Line *line, Tally tally, int leaps);

#endif
