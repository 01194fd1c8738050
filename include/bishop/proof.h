/* The part of the search that exactness rests on: which edges have been decided, and a lower bound,
 * in integers, on the tours that obey those choices. */
#ifndef BISHOP_PROOF_H
#define BISHOP_PROOF_H

#include "bishop/cut.h"

#define PRICE_ONE (INT64_C(1) << 20) /* a length of 1, in prices and bounds */
#define PROOF_MAX_ROWS 2048          /* nodes and cuts */

typedef enum { EDGE_FREE, EDGE_BARRED, EDGE_FORCED } Choice;

/* The matrices are used at graph_pair(u, v) for u < v. */
typedef struct {
    const Graph *graph;
    uint8_t *choice; /* a Choice */
    int *trail;      /* the pairs that are not free, in the order of choosing */
    int chosen;      /* how many those are */
    int64_t bound;   /* of the latest proof_bound */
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

/* Sets the bound and the prices from `duals`: any numbers at all, one for each node and then one
 * for each cut. O(cuts * nodes^2) at worst. */
void proof_bound(Proof *proof, const double *duals, const Cut *cuts, int cut_count);

/* The least whole length that is not below a bound. The bound must fit a tour's length. */
static inline int proof_least_length(int64_t bound) {
    return bound < 0 ? 0 : (int)((bound + PRICE_ONE - 1) / PRICE_ONE);
}

/* After proof_bound: decides each edge that all tours up to a length of `wanted` agree on. */
void proof_settle(Proof *proof, int wanted);

#endif
