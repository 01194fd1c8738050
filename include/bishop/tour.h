/* A good route, without proof: Lin-Kernighan moves, and random kicks out of local optima.
 *
 * A route is kept as a closed tour. Node 0 is the bishop, then come the enemies, and the last node
 * is the finish: at distance 0 from all, and always next to the bishop. */
#ifndef BISHOP_TOUR_H
#define BISHOP_TOUR_H

#include "base/random.h"
#include "bishop.h"

#define TOUR_MAX_NODES (BISHOP_MAX_ENEMIES + 2)
#define TOUR_NEIGHBOURS 7

typedef struct {
    int length;
    int16_t node_at[TOUR_MAX_NODES], place_of[TOUR_MAX_NODES];
} Cycle;

/* Start with `nodes` >= 4 and `distance` set and the rest 0. */
typedef struct {
    int nodes;
    const int *distance; /* nodes x nodes */
    Cycle cycle;
    int neighbour_count;
    int neighbours[TOUR_MAX_NODES][TOUR_NEIGHBOURS]; /* the only new edges that a move tries */
    Random random;
    int waiting_count, waiting[TOUR_MAX_NODES]; /* the nodes from which to look for a move */
    bool is_waiting[TOUR_MAX_NODES];
} Tour;

/* Starts afresh from `price` (nodes x nodes). Each node's neighbours become those of least price,
 * and the tour goes on from each node to the cheapest unvisited one; that is then improved to a
 * local optimum. The old tour stays if it was shorter. O(nodes^2). */
void tour_build(Tour *tour, const int64_t *price);

/* Disturbs the tour in one place and improves it again; it gets no longer. About O(nodes). */
void tour_kick(Tour *tour);

/* The node that a route visits after so many captures. */
int tour_visit(const Tour *tour, int captures);

#endif
