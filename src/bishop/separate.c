/* The search joins nodes into ever larger groups. A group with a border of less than 2 gives a
 * subtour cut. One with a border of 2 behaves like a single node, so combs are sought among those.
 */
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "bishop/cut.h"
#include "bishop/graph.h"
#include "bishop/harvest.h"
#include "bishop/tour.h"

#define COMB_SEARCH_STEP 0.8 /* combs are sought again when this share of the groups is left */

/* A partition of the nodes. A group bears the name of one of them. */
typedef struct {
    int16_t of[GRAPH_MAX_NODES];
} Groups;

typedef struct {
    Harvest *harvest;
    int nodes;
    Groups groups;
    Edge *edges; /* between groups */
    int edge_count;
} Shrunk;

static void merge(Groups *groups, int nodes, int kept, int gone) {
    for (int node = 0; node < nodes; node++)
        groups->of[node] = (int16_t)(groups->of[node] == gone ? kept : groups->of[node]);
}

/* Offers the cut that puts one of `handles` on level 1. `tooth` has the tooth of each group. */
static void offer_cut(const Shrunk *s, const Groups *handles, int handle, const uint8_t *tooth,
                      int teeth) {
    Cut cut;
    cut.teeth = teeth;
    cut.top = 1;
    for (int node = 0; node < s->nodes; node++) {
        cut.label[node].level = handles->of[node] == handle ? 1 : 0;
        cut.label[node].tooth = teeth > 0 ? tooth[s->groups.of[node]] : NO_TOOTH;
    }
    harvest_offer(s->harvest, &cut);
}

/* Makes the two ends of each edge a tooth, and offers that comb unless teeth overlap. */
static void offer_comb(const Shrunk *s, const Groups *handles, int handle, const Edge *const *teeth,
                       int count) {
    uint8_t tooth[GRAPH_MAX_NODES] = {NO_TOOTH};
    for (int i = 0; i < count; i++) {
        if (tooth[teeth[i]->u] != NO_TOOTH || tooth[teeth[i]->v] != NO_TOOTH)
            return;
        tooth[teeth[i]->u] = (uint8_t)(i + 1);
        tooth[teeth[i]->v] = (uint8_t)(i + 1);
    }
    offer_cut(s, handles, handle, tooth, count);
}

/* A comb is broken if the edges out of its handle are less than 1 in all from being 1 on the teeth
 * and 0 elsewhere. So the best teeth are the edges above one half. Their number must be odd, and
 * the most doubtful edge, which comes first, is the cheapest to put on the wrong side. */
static void try_handle(const Shrunk *s, const Groups *handles, int handle) {
    const Edge *teeth[CUT_MAX_TEETH], *most_doubtful = NULL;
    int count = 0;
    double misfit = 0;
    for (const Edge *edge = s->edges; edge < s->edges + s->edge_count; edge++) {
        if ((handles->of[edge->u] == handle) == (handles->of[edge->v] == handle))
            continue;
        if (most_doubtful == NULL) {
            most_doubtful = edge;
            continue;
        }
        misfit += edge_doubt(*edge);
        if (misfit >= 1 || count == CUT_MAX_TEETH)
            return;
        if (edge->value > 0.5)
            teeth[count++] = edge;
    }
    if (count < 2)
        return;
    const bool needs_tooth = count % 2 == 0;
    misfit += needs_tooth ? 1 - most_doubtful->value : most_doubtful->value;
    if (needs_tooth)
        teeth[count++] = most_doubtful;
    if (misfit < 1 - MIN_VIOLATION)
        offer_comb(s, handles, handle, teeth, count);
}

static int most_doubtful_first(const void *left, const void *right) {
    const Edge *const x = left, *const y = right;
    if (edge_doubt(*x) != edge_doubt(*y))
        return edge_doubt(*x) > edge_doubt(*y) ? -1 : 1;
    return x->u != y->u ? x->u - y->u : x->v - y->v;
}

/* Tries as handles the unions of groups that fractional edges join, most doubtful edges first. */
static void find_combs(const Shrunk *s) {
    Groups handles = s->groups;
    qsort(s->edges, (size_t)s->edge_count, sizeof *s->edges, most_doubtful_first);
    for (int i = 0; i < s->edge_count && edge_doubt(s->edges[i]) > EDGE_NEGLIGIBLE; i++) {
        const int kept = handles.of[s->edges[i].u], gone = handles.of[s->edges[i].v];
        if (kept != gone) {
            merge(&handles, s->nodes, kept, gone);
            try_handle(s, &handles, kept);
        }
    }
}

/* Joins two groups, and gives the total value on the joint group's border. */
static double contract(Shrunk *s, int kept, int gone) {
    merge(&s->groups, s->nodes, kept, gone);
    Edge *joint_edge_to[GRAPH_MAX_NODES];
    for (int node = 0; node < s->nodes; node++)
        joint_edge_to[node] = NULL;
    const int count = s->edge_count;
    double border = 0;
    s->edge_count = 0;
    for (int i = 0; i < count; i++) {
        const Edge edge = s->edges[i];
        const bool u_in = edge.u == kept || edge.u == gone, v_in = edge.v == kept || edge.v == gone;
        if (!u_in && !v_in) {
            s->edges[s->edge_count++] = edge;
        } else if (u_in != v_in) {
            const int other = u_in ? edge.v : edge.u;
            if (joint_edge_to[other] == NULL) {
                joint_edge_to[other] = &s->edges[s->edge_count++];
                *joint_edge_to[other] = (Edge){kept, other, 0};
            }
            joint_edge_to[other]->value += edge.value;
            border += edge.value;
        }
    }
    return border;
}

/* The edge of greatest value, and of those the shortest, so that close enemies are joined first. */
static Edge strongest_edge(const Shrunk *s) {
    const Graph *const graph = s->harvest->graph;
    Edge best = s->edges[0];
    for (const Edge *edge = s->edges; edge < s->edges + s->edge_count; edge++) {
        if (edge->value < best.value - EDGE_NEGLIGIBLE)
            continue;
        if (edge->value > best.value + EDGE_NEGLIGIBLE ||
            graph_distance(graph, edge->u, edge->v) < graph_distance(graph, best.u, best.v))
            best = *edge;
    }
    return best;
}

void separate_cuts(Harvest *harvest, const Tour *tour) {
    Shrunk s = {harvest, harvest->graph->nodes, .edges = harvest->scratch, harvest->edge_count};
    memcpy(s.edges, harvest->edges, (size_t)s.edge_count * sizeof *s.edges);
    /* With these, the joining goes on across gaps, and finds a cluster that has fallen apart. */
    for (int i = 1; i < graph_finish(harvest->graph); i++)
        s.edges[s.edge_count++] = (Edge){tour_visit(tour, i - 1), tour_visit(tour, i), 0};
    for (int node = 0; node < s.nodes; node++)
        s.groups.of[node] = (int16_t)node;

    int next_combs = s.nodes;
    bool like_nodes = true; /* every group has a border of 2 */
    for (int left = s.nodes; left > 2 && s.edge_count > 0 && harvest->count < harvest->room;
         left--) {
        if (like_nodes && left <= next_combs) {
            find_combs(&s);
            next_combs = (int)(left * COMB_SEARCH_STEP);
        }
        const Edge edge = strongest_edge(&s);
        const double border = contract(&s, edge.u, edge.v);
        const bool broken = border < 2 - MIN_VIOLATION;
        if (broken)
            offer_cut(&s, &s.groups, edge.u, NULL, 0);
        if (broken || border > 2 + EDGE_NEGLIGIBLE)
            like_nodes = false;
    }
}
