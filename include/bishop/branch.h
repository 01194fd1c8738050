/* Branch and cut: the exact search of one graph. */
#ifndef BISHOP_BRANCH_H
#define BISHOP_BRANCH_H

#include "bishop/status.h"
#include "bishop/tour.h"

/* A core's bounds hold for the whole board, but its tours are no routes. */
typedef enum { TASK_BOUND_CORE, TASK_PROVE_CORE, TASK_PROVE_ALL } Task;

/* Shortens the tour and raises status->low: for a proof until they meet, unless it is stopped.
 * Exponential time at worst, in O(nodes^2) memory. False if memory ran out. */
bool branch_and_cut(Tour *tour, Task task, Status *status);

#endif
