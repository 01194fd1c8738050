/* Give each node any number and each cut any number from 0 up: their duals. Let an edge's price be
 * its cost, less the duals of its two nodes, less each cut's dual times what the edge counts in
 * that cut. A tour's cost is then exactly the prices of its edges, plus twice each node's dual,
 * plus each cut's dual times what the tour counts in it. The bound takes each part at its least. */
#include "bishop/proof.h"

#include <assert.h>
#include <stdlib.h>

#include "base.h"

/* A larger dual is replaced by 0, so each is under 2^37. An edge counts under 2^6 in a cut, a cut's
 * least is under 2^12, and there are 2^11 rows and 2^19 edges. So a price lies between -2^55 and
 * 2^39, and a bound stays under 2^61. Only a sum of negative prices could overflow. It stops far
 * below 0, where it is still a true bound, and settles nothing. */
#define MAX_DUAL 1e5
#define FAR_BELOW (-(INT64_C(1) << 61))
_Static_assert(3 * CUT_MAX_LEVEL < 1 << 6 && 3 * CUT_MAX_LEVEL * (CUT_MAX_TEETH + 1) < 1 << 12,
               "no sum overflows");

bool proof_init(Proof *proof, const Graph *graph) {
    const size_t pairs = (size_t)graph->nodes * (size_t)graph->nodes;
    *proof = (Proof){.graph = graph,
                     .choice = calloc(pairs, sizeof *proof->choice),
                     .trail = calloc(pairs / 2, sizeof *proof->trail),
                     .price = calloc(pairs, sizeof *proof->price)};
    return proof->choice != NULL && proof->trail != NULL && proof->price != NULL;
}

void proof_free(Proof *proof) {
    free(proof->choice);
    free(proof->trail);
    free(proof->price);
}

void proof_choose(Proof *proof, int u, int v, Choice choice) {
    assert(u < v && proof_choice(proof, u, v) == EDGE_FREE); /* so the trail has room */
    const int pair = graph_pair(proof->graph, u, v);
    proof->choice[pair] = (uint8_t)choice;
    proof->trail[proof->chosen++] = pair;
    if (choice == EDGE_FORCED)
        proof->forced++;
}

void proof_take_back(Proof *proof, int chosen) {
    while (proof->chosen > chosen) {
        uint8_t *const choice = &proof->choice[proof->trail[--proof->chosen]];
        if (*choice == EDGE_FORCED)
            proof->forced--;
        *choice = EDGE_FREE;
    }
}

bool proof_find_free(const Proof *proof, Edge *edge) {
    for (int u = 0; u < proof->graph->nodes; u++) {
        for (int v = u + 1; v < proof->graph->nodes; v++) {
            *edge = (Edge){u, v, 0};
            if (proof_choice(proof, u, v) == EDGE_FREE)
                return true;
        }
    }
    return false;
}

void proof_follow_forced(const Proof *proof, int *node_at) {
    const int pieces = graph_finish(proof->graph);
    node_at[0] = 0;
    for (int place = 1; place < pieces; place++) {
        const int here = node_at[place - 1], before = place > 1 ? node_at[place - 2] : 0;
        node_at[place] = 0;
        for (int next = 1; next < pieces; next++) {
            if (next != before &&
                proof_choice(proof, min_int(here, next), max_int(here, next)) == EDGE_FORCED)
                node_at[place] = next;
        }
    }
}

static int64_t to_price(double dual) {
    return dual > -MAX_DUAL && dual < MAX_DUAL ? (int64_t)(dual * PRICE_ONE) : 0;
}

/* A node with the commonest level and, if possible, no tooth. Any node would be right. */
static int typical_node(const Cut *cut, int nodes) {
    int at_level[CUT_MAX_LEVEL + 1] = {0}, best = 0;
    for (int node = 0; node < nodes; node++) {
        const Label label = cut->label[node];
        if (label.tooth != NO_TOOTH)
            continue;
        at_level[label.level]++;
        if (at_level[label.level] >= at_level[cut->label[best].level])
            best = node;
    }
    return best;
}

/* Most nodes have one label. So an edge is charged as if it went by way of such a node, which is a
 * charge on its two ends, and only the edges between other nodes need putting right. */
static void charge_cut(Proof *proof, const Cut *cut, int64_t dual, int64_t *node_charge) {
    const int nodes = proof->graph->nodes, hub = typical_node(cut, nodes);
    int others[GRAPH_MAX_NODES], to_hub[GRAPH_MAX_NODES], count = 0;
    for (int node = 0; node < nodes; node++) {
        to_hub[node] = cut_count(cut, node, hub);
        node_charge[node] += dual * to_hub[node];
        if (to_hub[node] != 0)
            others[count++] = node;
    }
    for (int i = 0; i < count; i++) {
        const int u = others[i];
        int64_t *const price = &proof->price[graph_pair(proof->graph, u, 0)];
        for (int j = i + 1; j < count; j++) {
            const int v = others[j];
            price[v] += dual * (to_hub[u] + to_hub[v] - cut_count(cut, u, v));
        }
    }
}

void proof_bound(Proof *proof, int wanted, const Duals *duals) {
    const Graph *const graph = proof->graph;
    const int n = graph->nodes;
    assert(wanted >= 0 && n + duals->cut_total <= GRAPH_MAX_ROWS);
    int64_t node_charge[GRAPH_MAX_NODES], bound = 0;
    for (int u = 0; u < n; u++) {
        node_charge[u] = to_price(duals->value[u]);
        bound += 2 * node_charge[u];
        for (int v = u + 1; v < n; v++)
            proof->price[graph_pair(graph, u, v)] = proof_cost(graph, wanted, u, v) * PRICE_ONE;
    }
    for (int i = 0; i < duals->cut_total; i++) {
        const int64_t dual = to_price(duals->value[n + i]);
        if (dual > 0) {
            Cut cut = duals->cuts[i];
            cut_complete(&cut, n);
            bound += dual * cut.least;
            charge_cut(proof, &cut, dual, node_charge);
        }
    }
    for (int u = 0; u < n; u++) {
        for (int v = u + 1; v < n; v++) {
            int64_t *const price = &proof->price[graph_pair(graph, u, v)];
            *price -= node_charge[u] + node_charge[v];
            const Choice choice = proof_choice(proof, u, v);
            const bool counts = choice == EDGE_FORCED || (choice == EDGE_FREE && *price < 0);
            if (counts && bound > FAR_BELOW)
                bound += *price;
        }
    }
    proof->wanted = wanted;
    proof->bound = bound;
}

int proof_least_length(const Proof *proof) {
    if (proof->bound > proof->wanted * PRICE_ONE)
        return proof->wanted + 1;
    const int cost = proof->bound < 0 ? 0 : (int)((proof->bound + PRICE_ONE - 1) / PRICE_ONE);
    if (!proof->graph->has_parity)
        return cost;
    /* Every cost has the parity of `wanted`, and a length is at most 1 less. */
    return cost + (cost + proof->wanted) % 2 - 1;
}

void proof_settle(Proof *proof) {
    const int64_t gap = proof->wanted * PRICE_ONE - proof->bound;
    for (int u = 0; u < proof->graph->nodes; u++) {
        for (int v = u + 1; v < proof->graph->nodes; v++) {
            if (proof_choice(proof, u, v) != EDGE_FREE)
                continue;
            const int64_t price = proof->price[graph_pair(proof->graph, u, v)];
            if (price > gap)
                proof_choose(proof, u, v, EDGE_BARRED);
            else if (-price > gap)
                proof_choose(proof, u, v, EDGE_FORCED);
        }
    }
}
