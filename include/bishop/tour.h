/* A good tour, without proof: Lin-Kernighan moves, and random kicks out of local optima. */
#ifndef BISHOP_TOUR_H
#define BISHOP_TOUR_H

#include <limits.h>
#include <stdbool.h>
#include <stdint.h>

#include "base.h"
#include "bishop/graph.h"

/* The nodes that a local search still has to look at. Each is in it at most once. */
typedef struct {
    int count;
    int16_t nodes[GRAPH_MAX_NODES];
    bool holds[GRAPH_MAX_NODES];
} NodeStack;

static inline void node_stack_fill(NodeStack *stack, int nodes) {
    stack->count = nodes;
    for (int node = 0; node < nodes; node++) {
        stack->nodes[node] = (int16_t)node;
        stack->holds[node] = true;
    }
}

static inline void node_stack_push(NodeStack *stack, int node) {
    if (!stack->holds[node])
        stack->nodes[stack->count++] = (int16_t)node;
    stack->holds[node] = true;
}

static inline int node_stack_pop(NodeStack *stack) {
    const int node = stack->nodes[--stack->count];
    stack->holds[node] = false;
    return node;
}

#define TOUR_NEIGHBOURS 7
#define TOUR_NONE INT_MAX /* the length before there is a tour */

typedef struct {
    int length;
    int16_t node_at[GRAPH_MAX_NODES], place_of[GRAPH_MAX_NODES];
} Cycle;

typedef struct {
    Graph graph;
    Cycle cycle;
    int neighbour_count;
    int neighbours[GRAPH_MAX_NODES][TOUR_NEIGHBOURS]; /* the only new edges that a move tries */
    Random random;
    NodeStack waiting; /* the nodes from which to look for a move */
} Tour;

/* Call this whenever `graph` is new. There is then no tour yet. */
void tour_forget(Tour *tour);

/* Starts afresh from `rank` (nodes x nodes). Each node's neighbours become those of least rank, and
 * the tour goes on from each node to the unvisited one of least rank; that is then improved. The
 * old tour stays if it was shorter. O(nodes^2). */
void tour_build(Tour *tour, const int64_t *rank);

/* Likewise, but keeps the neighbours and starts from a route: the bishop and then every enemy. */
void tour_adopt(Tour *tour, const int *route);

/* Disturbs the tour in one place and improves it again; it gets no longer. About O(nodes). */
void tour_kick(Tour *tour);

/* The node that a route visits after so many captures. */
int tour_visit(const Tour *tour, int captures);

/* Offers its route, if that looks shorter. */
static inline void tour_propose(const Tour *tour, Best *best) {
    if (tour->cycle.length >= best->length)
        return;
    int route[GRAPH_MAX_NODES];
    for (int captures = 0; captures < graph_finish(best->graph); captures++)
        route[captures] = tour_visit(tour, captures);
    best_offer(best, route);
}

#endif
