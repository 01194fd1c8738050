/* Finds inequalities that every tour obeys and a fractional solution breaks. */
#ifndef BISHOP_CUTS_H
#define BISHOP_CUTS_H

#include "bishop/tour.h"

typedef struct {
    int u, v;
    double value;
} Edge;

#define EDGE_NEGLIGIBLE 1e-6

static inline int edge_index(Edge edge, int nodes) {
    return edge.u * nodes + edge.v;
}

/* How far the value is from both 0 and 1. */
static inline double edge_doubt(Edge edge) {
    return edge.value < 0.5 ? edge.value : 1 - edge.value;
}

/* A comb: a set of nodes called the handle, and an odd number of disjoint sets called teeth, each
 * partly in the handle. An edge counts once if it lies in the handle, and once if it lies in a
 * tooth. No tour counts more than `limit`. Without teeth it forbids a subtour of the handle. */
typedef struct {
    int limit;
    bool in_handle[TOUR_MAX_NODES];
    int16_t tooth[TOUR_MAX_NODES]; /* numbered from 1; 0 for none */
} Cut;

static inline uint8_t cut_counts(const Cut *cut, int u, int v) {
    return (uint8_t)((cut->in_handle[u] && cut->in_handle[v]) +
                     (cut->tooth[u] != 0 && cut->tooth[u] == cut->tooth[v]));
}

typedef struct {
    int nodes, edge_count;
    const int *distance; /* nodes x nodes */
    Edge *edges;         /* of positive value, which add up to 2 at each node; they get used up */
    Cut *found;
    int room, count; /* for cuts in `found`, and how many are there */
} Separation;

/* Fills `found`, in O(nodes * edges). It may miss cuts, but each one it gives is valid. */
void cuts_find(Separation *s);

#endif
