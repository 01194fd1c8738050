/* The pieces as nodes of a graph, in which a route is a closed tour. Node 0 is the bishop, then
 * come the enemies, and the last node is the finish: at distance 0 from all, and always next to the
 * bishop. src/bishop/README.md defines the words of this folder. */
#ifndef BISHOP_GRAPH_H
#define BISHOP_GRAPH_H

#include <stdbool.h>

#include "base.h"

#define GRAPH_MAX_NODES 1002
/* Of the linear program and of its proof: one for each node and cut. */
#define GRAPH_MAX_ROWS 2048

typedef struct {
    int nodes;       /* at least 4 */
    int *distance;   /* nodes x nodes */
    bool has_parity; /* a route's length has the parity of the distance between its ends */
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

/* A few of a graph's nodes: the bishop first, then at least two enemies. */
typedef struct {
    int count, node[GRAPH_MAX_NODES];
} Sample;

/* Makes `part`, which has the room, the graph of a sample. */
void graph_select(const Graph *whole, const Sample *sample, Graph *part);

/* The shortest route that has been checked: the bishop, and then every enemy. */
typedef struct {
    const Graph *graph;
    int length, node_at[GRAPH_MAX_NODES];
} Best;

/* Starts with the enemies as they are numbered. */
void best_init(Best *best, const Graph *graph);

/* Takes any numbers at all, one for each piece, if they are a shorter route. O(nodes). */
void best_offer(Best *best, const int *node_at);

/* What the search knows about the whole board, and whether it must stop. */
typedef struct {
    Observer observer;
    int unit; /* the common factor that has been taken out of all distances */
    int low;  /* in units: no route is shorter */
    Best best;
    bool stopped;
} Status;

static inline bool status_must_stop(Status *status) {
    if (!status->stopped)
        status->stopped = observer_says_stop(status->observer, status->low * status->unit,
                                             status->best.length * status->unit);
    return status->stopped;
}

#endif
