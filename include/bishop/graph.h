/* The pieces as nodes of a graph, in which a route is a closed tour. Node 0 is the bishop, then
 * come the enemies, and the last node is the finish: at distance 0 from all, and always next to the
 * bishop. src/bishop/README.md defines the words of this folder. */
#ifndef BISHOP_GRAPH_H
#define BISHOP_GRAPH_H

#include "bishop/route.h"

#define GRAPH_MAX_NODES (BISHOP_MAX_ENEMIES + 2)

typedef struct {
    int nodes;     /* at least 4 */
    int *distance; /* nodes x nodes */
} Graph;

/* An edge with u < v, and how much of it a fractional tour uses. */
typedef struct {
    int u, v;
    double value;
} Edge;

#define EDGE_NEGLIGIBLE 1e-6

/* An edge's place in a matrix of nodes x nodes. */
static inline int graph_pair(const Graph *graph, int u, int v) {
    return u * graph->nodes + v;
}

static inline int graph_distance(const Graph *graph, int u, int v) {
    return graph->distance[graph_pair(graph, u, v)];
}

static inline int graph_finish(const Graph *graph) {
    return graph->nodes - 1;
}

/* How far the value is from both 0 and 1. */
static inline double edge_doubt(Edge edge) {
    return edge.value < 0.5 ? edge.value : 1 - edge.value;
}

#endif
