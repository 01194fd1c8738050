#include "bishop/graph.h"

#include <assert.h>
#include <string.h>

void graph_select(const Graph *whole, const Sample *sample, Graph *part) {
    assert(sample->count >= 3 && sample->count < whole->nodes && sample->node[0] == 0);
    part->nodes = sample->count + 1;
    part->has_parity = whole->has_parity;
    memset(part->distance, 0, (size_t)part->nodes * (size_t)part->nodes * sizeof *part->distance);
    for (int u = 0; u < sample->count; u++) {
        assert(sample->node[u] >= 0 && sample->node[u] < graph_finish(whole));
        for (int v = 0; v < sample->count; v++)
            part->distance[graph_pair(part, u, v)] =
                graph_distance(whole, sample->node[u], sample->node[v]);
    }
}

void best_init(Best *best, const Graph *graph) {
    *best = (Best){.graph = graph};
    for (int node = 1; node < graph_finish(graph); node++) {
        best->node_at[node] = node;
        best->length += graph_distance(graph, node - 1, node);
    }
}

void best_offer(Best *best, const int *node_at) {
    const int pieces = graph_finish(best->graph);
    bool visited[GRAPH_MAX_NODES] = {false};
    int length = 0;
    for (int place = 1; place < pieces; place++) {
        const int enemy = node_at[place];
        if (node_at[0] != 0 || enemy < 1 || enemy >= pieces || visited[enemy])
            return;
        visited[enemy] = true;
        length += graph_distance(best->graph, node_at[place - 1], enemy);
    }
    if (length < best->length) {
        best->length = length;
        memcpy(best->node_at, node_at, (size_t)pieces * sizeof *node_at);
    }
}
