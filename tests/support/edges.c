#include "support/edges.h"

#define ON_BOTH_STREAMS "k=%d; { %s; } 2>&1"

void assert_edges(const EdgeCase *edges, int count) {
    for (const EdgeCase *edge = edges; edge < edges + count; edge++) {
        assert_contains(shell(ON_BOTH_STREAMS, edge->last, edge->command).out, edge->part);
        const Outcome past = shell(ON_BOTH_STREAMS, edge->last + 1, edge->command);
        assert_true(strlen(past.out) > 0);
        assert_lacks(past.out, edge->part);
    }
}
