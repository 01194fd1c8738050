/* The way in: from squares to a graph and a first bound, and from the best route back. */
#include "bishop/search.h"

#include <assert.h>

_Static_assert(GRAPH_MAX_NODES == BISHOP_MAX_ENEMIES + 2, "the bishop, the enemies and the finish");

typedef struct {
    Square squares[GRAPH_MAX_NODES]; /* by node */
    Graph graph;
    Status status;
    Tour tour;
} Board;

static void measure(Board *b) {
    const int pieces = graph_finish(&b->graph);
    int unit = 0;
    for (int u = 1; u < pieces; u++) {
        for (int v = 0; v < u && unit != 1; v++)
            unit = gcd(grid_chebyshev(b->squares[u], b->squares[v]), unit);
    }
    assert(unit > 0);
    b->status.unit = unit;
    /* Every step changes the row by one. Dividing by an odd unit keeps all parities. */
    b->graph.has_parity = unit % 2 == 1;

    for (int u = 0; u < pieces; u++) {
        int nearest = INT_MAX;
        for (int v = 0; v < pieces; v++) {
            const int distance = grid_chebyshev(b->squares[u], b->squares[v]) / unit;
            b->graph.distance[graph_pair(&b->graph, u, v)] = distance;
            if (v != u)
                nearest = min_int(nearest, distance);
        }
        if (u != 0) /* each enemy is entered from some other piece */
            b->status.low += nearest;
    }
    best_init(&b->status.best, &b->graph);
}

bool search_order(Square start, Square *enemies, int count, Observer observer, int *lower_bound) {
    assert(count >= 2 && count <= BISHOP_MAX_ENEMIES);
    const size_t nodes = (size_t)count + 2;
    Board *const b = calloc(1, sizeof *b);
    int *const distance = calloc(nodes * nodes, sizeof *distance);
    bool solved = b != NULL && distance != NULL;
    if (solved) {
        Status *const status = &b->status;
        status->observer = observer;
        b->graph = (Graph){.nodes = count + 2, .distance = distance};
        for (int node = 0; node <= count; node++)
            b->squares[node] = node == 0 ? start : enemies[node - 1];
        measure(b);
        solved = sample_search(status, &b->tour);
        if (solved && status->low < status->best.length && !status->stopped)
            solved = branch_and_cut(status, NULL, &b->tour, TASK_PROVE);
        for (int i = 0; i < count; i++)
            enemies[i] = b->squares[status->best.node_at[i + 1]];
        *lower_bound = status->low * status->unit;
    }
    free(distance);
    free(b);
    return solved;
}
