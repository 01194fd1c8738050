/* The part of the search that exactness rests on: which edges have been decided, and a lower bound,
 * in integers, on the tours that obey those choices. */
#ifndef BISHOP_PROOF_H
#define BISHOP_PROOF_H

#include <stdbool.h>
#include <stdint.h>

#include "bishop/cut.h"
#include "bishop/graph.h"

#define PRICE_ONE (INT64_C(1) << 20) /* a length of 1, in prices and bounds */

typedef enum { EDGE_FREE, EDGE_BARRED, EDGE_FORCED } Choice;

/* The matrices are used at graph_pair(u, v) for u < v. */
typedef struct {
    const Graph *graph;
    uint8_t *choice; /* a Choice */
    int *trail;      /* the pairs that are not free, in the order of choosing */
    int chosen;      /* how many those are */
    int forced;      /* and how many of them are forced */
    int wanted;      /* the longest tour still worth finding, at the latest proof_bound */
    int64_t bound;   /* on the costs of the tours */
    int64_t *price;  /* using a free edge of positive price, or leaving out one of negative
                        price, adds that much to the bound */
} Proof;

/* False if memory ran out. Either way it needs proof_free. */
bool proof_init(Proof *proof, const Graph *graph);
void proof_free(Proof *proof);

static inline Choice proof_choice(const Proof *proof, int u, int v) {
    return (Choice)proof->choice[graph_pair(proof->graph, u, v)];
}

/* Decides a free edge. */
void proof_choose(Proof *proof, int u, int v, Choice choice);

/* Frees the latest choices, until so many are left. */
void proof_take_back(Proof *proof, int chosen);

/* Gives the first free edge. False if there is none. */
bool proof_find_free(const Proof *proof, Edge *edge);

/* Writes the route that follows the forced edges from the bishop. It is no route if they are no
 * tour. O(nodes^2). */
void proof_follow_forced(const Proof *proof, int *node_at);

/* The cost of an edge with u < v is its length, but the edge to the finish costs 1 if a route that
 * ends there has not the parity of `wanted`. A tour thus costs its length rounded up to that
 * parity, which is at most `wanted` just when its length is. */
static inline int proof_cost(const Graph *graph, int wanted, int u, int v) {
    if (v == graph_finish(graph) && u != 0 && graph->has_parity)
        return (graph_distance(graph, 0, u) + wanted) % 2;
    return graph_distance(graph, u, v);
}

/* Any numbers at all, one for each node and then one for each cut; and any labels. */
typedef struct {
    double value[GRAPH_MAX_ROWS];
    const Cut *cuts;
    int cut_total;
} Duals;

/* Sets the bound and the prices. O(cuts * nodes^2) at worst. */
void proof_bound(Proof *proof, int wanted, const Duals *duals);

/* The least length that this bound allows a tour, or wanted + 1 if that is less. */
int proof_least_length(const Proof *proof);

/* Decides each edge on which, by this bound, all wanted tours agree. */
void proof_settle(Proof *proof);

#endif
