/* Breadth-first search from both ends of a trip, for a table between other squares than the
 * corners. It gives no path, and is several times as fast as grid.c. */
#ifndef KNIGHT_MEET_H
#define KNIGHT_MEET_H

#include <stdbool.h>
#include <stdint.h>

#include "grid.h"

/* The search from one end. */
typedef struct {
    uint8_t *is_free; /* by square: 1 if it is on the board and has not been reached, and else 0 */
    int *queue;       /* the reached squares, nearest first */
    int head, tail;   /* those of the latest round */
    int rounds;
} Wave;

/* Room for one search after another, on boards of one size. */
typedef struct {
    int size;
    Wave from, to;
} Meeting;

/* It takes about 20 bytes a square. False if memory ran out. Either way it needs meet_free. */
bool meet_init(Meeting *meeting, int size);
void meet_free(Meeting *meeting);

/* The fewest leaps, or GRID_UNREACHED. Requires a and b below the size. O(size^2). */
int meet_leaps(Meeting *meeting, Square from, Square to, Leap leap);

#endif
