/* Shares the rows of a table out to workers, and gives each worker the memory that it needs. */
#ifndef KNIGHT_ROWS_H
#define KNIGHT_ROWS_H

#include <stdbool.h>

#include "base.h"
#include "grid.h"
#include "knight.h"
#include "knight/maze.h"
#include "knight/meet.h"

/* What one worker keeps from one knight to the next. */
typedef struct {
    GridSearch search; /* these two are for a trip from corner to corner, */
    Maze *maze;
    Meeting meeting; /* and this is for any other */
} Workspace;

typedef void PairFiller(KnightTable *table, Leap leap, Workspace *space);

/* Calls `fill` once for each pair with a <= b, in any order and on any worker. False if `observer`
 * said stop, or no worker had memory. */
bool rows_share(KnightTable *table, Workers workers, Observer observer, PairFiller *fill);

#endif
