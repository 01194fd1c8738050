/* The search joins nodes into ever larger groups. A group with a border of less than 2 gives a
 * subtour cut. One with a border of 2 behaves like a single node, so combs are sought among those.
 */
#include "bishop/cuts.h"

#include <string.h>

#define MIN_VIOLATION 0.01

/* A partition of the nodes. A group bears the name of one of them. */
typedef struct {
    int of[TOUR_MAX_NODES];
} Groups;

static void merge(Groups *groups, int nodes, int kept, int gone) {
    for (int node = 0; node < nodes; node++)
        groups->of[node] = groups->of[node] == gone ? kept : groups->of[node];
}

/* Adds the cut whose handle is a group (or, to the same effect, the other nodes if they are fewer),
 * unless that handle has been found already. `tooth` numbers the teeth by the names in `parts`. */
static void add_cut(Separation *s, const Groups *handles, int handle, const Groups *parts,
                    const int16_t *tooth, int teeth) {
    Cut *const cut = &s->found[s->count];
    int size = 0, in_teeth = 0;
    for (int node = 0; node < s->nodes; node++)
        size += handles->of[node] == handle;
    for (int node = 0; node < s->nodes; node++) {
        cut->in_handle[node] = (handles->of[node] == handle) == (2 * size <= s->nodes);
        cut->tooth[node] = (int16_t)(teeth > 0 ? tooth[parts->of[node]] : 0);
        in_teeth += cut->tooth[node] != 0;
    }
    /* The subtour inequality, or Groetschel and Padberg's comb inequality. */
    cut->limit = min_int(size, s->nodes - size) + (teeth > 0 ? in_teeth - (3 * teeth + 1) / 2 : -1);
    for (int i = 0; i < s->count; i++) {
        if (memcmp(s->found[i].in_handle, cut->in_handle, (size_t)s->nodes * sizeof(bool)) == 0)
            return;
    }
    s->count++;
}

/* For a handle, the best teeth are the edges out of it above one half; if their number is even, the
 * most doubtful edge changes sides. The comb is broken if the edges out of the handle are less than
 * 1 in all from being 1 on the teeth and 0 elsewhere. */
static void try_handle(Separation *s, const Groups *parts, const Groups *handles, int handle) {
    const Edge *out[TOUR_MAX_NODES];
    int count = 0, teeth = 0;
    double distance = 0;
    for (const Edge *e = s->edges; e < s->edges + s->edge_count && distance < 1; e++) {
        if ((handles->of[e->u] == handle) != (handles->of[e->v] == handle) && count < s->nodes) {
            out[count++] = e;
            teeth += e->value > 0.5;
            distance += edge_doubt(*e);
        }
    }
    const bool even = teeth % 2 == 0;
    if (count < 3 || distance + (even ? 1 - 2 * edge_doubt(*out[0]) : 0) > 1 - MIN_VIOLATION)
        return;

    int16_t tooth[TOUR_MAX_NODES] = {0};
    teeth = 0;
    for (int i = 0; i < count; i++) {
        if ((out[i]->value > 0.5) == (even && i == 0))
            continue;
        if (tooth[out[i]->u] != 0 || tooth[out[i]->v] != 0)
            return;
        tooth[out[i]->u] = tooth[out[i]->v] = (int16_t)++teeth;
    }
    add_cut(s, handles, handle, parts, tooth, teeth);
}

static int most_doubtful_first(const void *left, const void *right) {
    const Edge *const x = left, *const y = right;
    if (edge_doubt(*x) != edge_doubt(*y))
        return edge_doubt(*x) > edge_doubt(*y) ? -1 : 1;
    return x->u != y->u ? x->u - y->u : x->v - y->v;
}

/* Tries as handles the unions of parts that fractional edges join, most doubtful edges first. */
static void find_combs(Separation *s, const Groups *parts) {
    Groups handles = *parts;
    qsort(s->edges, (size_t)s->edge_count, sizeof *s->edges, most_doubtful_first);
    for (int i = 0; i < s->edge_count && s->count < s->room; i++) {
        const int kept = handles.of[s->edges[i].u], gone = handles.of[s->edges[i].v];
        if (kept != gone && edge_doubt(s->edges[i]) > EDGE_NEGLIGIBLE) {
            merge(&handles, s->nodes, kept, gone);
            try_handle(s, parts, &handles, kept);
        }
    }
}

/* Joins two groups in the list of edges, and gives the total value on the joint group's border. */
static double contract(Separation *s, int kept, int gone) {
    Edge *to[TOUR_MAX_NODES];
    for (int node = 0; node < s->nodes; node++)
        to[node] = NULL;
    const int count = s->edge_count;
    double border = 0;
    s->edge_count = 0;
    for (int i = 0; i < count; i++) {
        const Edge edge = s->edges[i];
        const bool u_in = edge.u == kept || edge.u == gone, v_in = edge.v == kept || edge.v == gone;
        const int other = u_in ? edge.v : edge.u;
        if (!u_in && !v_in) {
            s->edges[s->edge_count++] = edge;
        } else if (u_in != v_in) {
            if (to[other] == NULL) {
                to[other] = &s->edges[s->edge_count++];
                *to[other] = (Edge){kept, other, 0};
            }
            to[other]->value += edge.value;
            border += edge.value;
        }
    }
    return border;
}

/* The edge of greatest value, and of those the shortest, so that close enemies are joined first. */
static Edge strongest_edge(const Separation *s) {
    Edge best = s->edges[0];
    for (const Edge *e = s->edges; e < s->edges + s->edge_count; e++) {
        const bool shorter =
            s->distance[edge_index(*e, s->nodes)] < s->distance[edge_index(best, s->nodes)];
        if (e->value > best.value + (shorter ? -EDGE_NEGLIGIBLE : EDGE_NEGLIGIBLE))
            best = *e;
    }
    return best;
}

void cuts_find(Separation *s) {
    Groups groups = {0};
    for (int node = 0; node < s->nodes; node++)
        groups.of[node] = node;
    int next_combs = s->nodes;
    for (int left = s->nodes; left > 2 && s->edge_count > 0 && s->count < s->room; left--) {
        if (left == next_combs) {
            find_combs(s, &groups);
            next_combs = left * 4 / 5;
        }
        const Edge edge = strongest_edge(s);
        merge(&groups, s->nodes, edge.u, edge.v);
        const double border = contract(s, edge.u, edge.v);
        if (border < 2 - MIN_VIOLATION && s->count < s->room)
            add_cut(s, &groups, edge.u, NULL, NULL, 0);
        if (border < 2 - MIN_VIOLATION || border > 2 + EDGE_NEGLIGIBLE)
            next_combs = 0;
    }
}
