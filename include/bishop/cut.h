/* Cuts: inequalities that every tour obeys. src/bishop/README.md draws one and proves them all.
 *
 * A cut gives each node a level, and may put it in one tooth. An edge counts once for each level
 * that it climbs, plus the weight of each tooth that it enters or leaves. */
#ifndef BISHOP_CUT_H
#define BISHOP_CUT_H

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

#include "bishop/graph.h"

#define CUT_MAX_LEVEL 15
#define CUT_MAX_TEETH 63
#define NO_TOOTH 0

typedef struct {
    uint8_t level, tooth; /* teeth are numbered from 1 */
} Label;

static inline bool label_same(Label x, Label y) {
    return x.level == y.level && x.tooth == y.tooth;
}

typedef struct {
    int teeth, top; /* the highest tooth and the highest level that a label may have */
    int least;      /* no tour counts less */
    uint8_t weight[CUT_MAX_TEETH + 1]; /* by tooth; 0 for NO_TOOTH */
    Label label[GRAPH_MAX_NODES];
} Cut;

static inline int cut_count(const Cut *cut, int u, int v) {
    const Label x = cut->label[u], y = cut->label[v];
    const int borders = x.tooth != y.tooth ? cut->weight[x.tooth] + cut->weight[y.tooth] : 0;
    return abs(x.level - y.level) + borders;
}

/* A set of levels, with bit k for level k. */
typedef unsigned Levels;

/* The most floors between one level in the set and the next. */
int cut_widest_gap(Levels levels);

/* Makes the cut valid, whatever it holds: brings the labels into their ranges, and sets the weights
 * and `least`. O(nodes). */
void cut_complete(Cut *cut, int nodes);

#endif
