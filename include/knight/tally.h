/* Lower bounds on the leaps from corner to corner, from counting steps. */
#ifndef KNIGHT_TALLY_H
#define KNIGHT_TALLY_H

#include <stdbool.h>

#include "knight/line.h"
#include "knight/plan.h"

/* A walker's net number of steps, by StepKind. */
typedef struct {
    int net[2];
} Tally;

/* A tally for each walker with which both arrive. */
typedef struct {
    Tally row, col;
    int bound; /* no path with these tallies has fewer leaps */
    Plan plan; /* for a path with just so many */
} Candidate;

/* The tally that arrives with 0 to b-1 net a-steps. O(log b). */
Tally tally_base(const Line *line);

/* Moves on to the next candidate in the order of their bounds; start from all zeros. False if no
 * more have a bound below `limit`. O(last) if the limit is 2 * last / (a+b) + O(b). */
bool tally_next_candidate(const Line *line, Tally base, int limit, Candidate *candidate);

#endif
