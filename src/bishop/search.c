/* The way in: from squares to a graph and a first bound, and from the best route back. */
#include "bishop/search.h"

#include <assert.h>
#include <limits.h>
#include <stdlib.h>

_Static_assert(GRAPH_MAX_NODES == BISHOP_MAX_ENEMIES + 2, "the bishop, the enemies and the finish");

typedef struct {
    Square squares[GRAPH_MAX_NODES]; /* by node */
    Graph graph;
    Status status;
    Tour tour;
} Problem;

static void measure(Problem *p) {
    const int pieces = graph_finish(&p->graph);
    int unit = 0;
    for (int u = 1; u < pieces; u++) {
        for (int v = 0; v < u && unit != 1; v++)
            unit = gcd(grid_chebyshev(p->squares[u], p->squares[v]), unit);
    }
    assert(unit > 0);
    p->status.unit = unit;
    /* Every step changes the row by one. Dividing by an odd unit keeps all parities. */
    p->graph.has_parity = unit % 2 == 1;

    for (int u = 0; u < pieces; u++) {
        int nearest = INT_MAX;
        for (int v = 0; v < pieces; v++) {
            const int distance = grid_chebyshev(p->squares[u], p->squares[v]) / unit;
            p->graph.distance[graph_pair(&p->graph, u, v)] = distance;
            if (v != u)
                nearest = min_int(nearest, distance);
        }
        if (u != 0) /* each enemy is entered from some other piece */
            p->status.low += nearest;
    }
    best_init(&p->status.best, &p->graph);
}

bool search_order(Square start, Square *enemies, int count, Observer observer, int *lower_bound) {
    assert(count >= 2 && count <= BISHOP_MAX_ENEMIES);
    const size_t nodes = (size_t)count + 2;
    Problem *const p = calloc(1, sizeof *p);
    int *const distance = calloc(nodes * nodes, sizeof *distance);
    bool solved = p != NULL && distance != NULL;
    if (solved) {
        Status *const status = &p->status;
        status->observer = observer;
        p->graph = (Graph){.nodes = count + 2, .distance = distance};
        for (int node = 0; node <= count; node++)
            p->squares[node] = node == 0 ? start : enemies[node - 1];
        measure(p);
        solved = sample_search(status, &p->tour);
        if (solved && status->low < status->best.length && !status->stopped)
            solved = branch_and_cut(status, NULL, &p->tour, AIM_PROVE);
        for (int i = 0; i < count; i++)
            enemies[i] = p->squares[status->best.node_at[i + 1]];
        *lower_bound = status->low * status->unit;
    }
    free(distance);
    free(p);
    return solved;
}
