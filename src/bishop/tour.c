#include "bishop/tour.h"

#define MAX_DEPTH 8    /* reversals in one move */
#define MAX_STRETCH 30 /* nodes in each of the two stretches that a kick swaps */

static int distance(const Tour *tour, int u, int v) {
    return tour->distance[u * tour->nodes + v];
}

/* The node so many places on, for |places| <= nodes. */
static int along(const Tour *tour, int node, int places) {
    const int place = tour->cycle.place_of[node] + places;
    return tour->cycle.node_at[place + tour->nodes * ((place < 0) - (place >= tour->nodes))];
}

static bool is_tie(const Tour *tour, int u, int v) {
    return min_int(u, v) == 0 && max_int(u, v) == tour->nodes - 1;
}

static void put(Cycle *cycle, int node, int place) {
    cycle->node_at[place] = (int16_t)node;
    cycle->place_of[node] = (int16_t)place;
}

/* Turns p q ... r s into p r ... q s, by reversing that stretch or else the rest of the tour. */
static void reverse(Tour *tour, int p, int q, int r, int s) {
    Cycle *const cycle = &tour->cycle;
    const int n = tour->nodes;
    const bool forward = along(tour, p, 1) == q;
    int from = cycle->place_of[forward ? q : r], to = cycle->place_of[forward ? r : q];
    int count = (to - from + n) % n + 1;
    if (2 * count > n) {
        from = cycle->place_of[forward ? s : p];
        to = cycle->place_of[forward ? p : s];
        count = n - count;
    }
    for (; count > 1; count -= 2) {
        const int node = cycle->node_at[from];
        put(cycle, cycle->node_at[to], from);
        put(cycle, node, to);
        from = from == n - 1 ? 0 : from + 1;
        to = to == 0 ? n - 1 : to - 1;
    }
    cycle->length +=
        distance(tour, p, r) + distance(tour, q, s) - distance(tour, p, q) - distance(tour, r, s);
}

static void wake(Tour *tour, int node) {
    if (!tour->is_waiting[node])
        tour->waiting[tour->waiting_count++] = node;
    tour->is_waiting[node] = true;
}

/* Looks for reversals that start by cutting the edge p-q and end in a tour shorter than `goal`.
 * Each joins q to a neighbour s and cuts the edge r-s; the next one then cuts p-r. */
static bool find_move(Tour *tour, int p, int q, int goal, int depth, int *joined) {
    const int back = along(tour, p, 1) == q ? -1 : 1;
    const int allowance = goal - tour->cycle.length + distance(tour, p, q);
    int saving[TOUR_NEIGHBOURS] = {0};
    for (int i = 0; i < tour->neighbour_count; i++) {
        const int s = tour->neighbours[q][i], r = along(tour, s, back);
        bool usable = distance(tour, q, s) < allowance && s != p && r != q && !is_tie(tour, r, s);
        for (int level = 0; level < depth; level++)
            usable = usable && s != joined[level] && r != joined[level];
        saving[i] = usable ? distance(tour, r, s) - distance(tour, q, s) : INT_MIN;
    }
    for (int tries = max_int(1, 5 - 2 * depth); tries > 0; tries--) {
        int best = 0;
        for (int i = 1; i < tour->neighbour_count; i++)
            best = saving[i] > saving[best] ? i : best;
        if (saving[best] == INT_MIN)
            break;
        saving[best] = INT_MIN;
        const int s = joined[depth] = tour->neighbours[q][best];
        const int r = along(tour, s, along(tour, p, 1) == q ? -1 : 1);
        reverse(tour, p, q, r, s);
        if (tour->cycle.length < goal || (depth + 1 < MAX_DEPTH && !is_tie(tour, p, r) &&
                                          find_move(tour, p, r, goal, depth + 1, joined))) {
            wake(tour, q);
            wake(tour, r);
            wake(tour, s);
            return true;
        }
        reverse(tour, p, r, q, s);
    }
    return false;
}

/* Makes moves until no waiting node has one. The `old` tour comes back if it was shorter. */
static void improve(Tour *tour, const Cycle *old) {
    int joined[MAX_DEPTH];
    while (tour->waiting_count > 0) {
        const int p = tour->waiting[--tour->waiting_count];
        tour->is_waiting[p] = false;
        for (int side = -1; side <= 1; side += 2) {
            const int q = along(tour, p, side);
            if (!is_tie(tour, p, q) && find_move(tour, p, q, tour->cycle.length, 0, joined))
                wake(tour, p);
        }
    }
    if (old->length > 0 && old->length < tour->cycle.length)
        tour->cycle = *old;
}

static void choose_neighbours(Tour *tour, const int64_t *price) {
    const int count = tour->neighbour_count = min_int(TOUR_NEIGHBOURS, tour->nodes - 1);
    for (int u = 0; u < tour->nodes; u++, price += tour->nodes) {
        int *const list = tour->neighbours[u];
        for (int v = 0, listed = 0; v < tour->nodes; v++) {
            if (v == u || (listed == count && price[v] >= price[list[count - 1]]))
                continue;
            listed = min_int(listed + 1, count);
            int i = listed - 1;
            for (; i > 0 && price[list[i - 1]] > price[v]; i--)
                list[i] = list[i - 1];
            list[i] = v;
        }
    }
}

void tour_build(Tour *tour, const int64_t *price) {
    const int n = tour->nodes;
    const Cycle old = tour->cycle;
    Cycle *const cycle = &tour->cycle;
    choose_neighbours(tour, price);
    for (int node = 0; node < n; node++) {
        put(cycle, node, node);
        wake(tour, node);
    }
    cycle->length = 0;
    for (int place = 1; place < n - 1; place++) {
        const int here = cycle->node_at[place - 1];
        int next = cycle->node_at[place];
        for (int later = place + 1; later < n - 1; later++) {
            if (price[here * n + cycle->node_at[later]] < price[here * n + next])
                next = cycle->node_at[later];
        }
        put(cycle, cycle->node_at[place], cycle->place_of[next]);
        put(cycle, next, place);
        cycle->length += distance(tour, here, next);
    }
    improve(tour, &old);
}

void tour_kick(Tour *tour) {
    /* cut[0] | cut[1] ... cut[2] | cut[3] ... cut[4] | cut[5] */
    int cut[6] = {random_below(&tour->random, tour->nodes)};
    const int longest = min_int(MAX_STRETCH, tour->nodes / 2 - 1);
    for (int i = 1; i < 6; i++) {
        cut[i] = along(tour, cut[i - 1], i % 2 == 1 ? 1 : random_below(&tour->random, longest));
        if (i % 2 == 1 && is_tie(tour, cut[i - 1], cut[i]))
            return;
    }
    const Cycle old = tour->cycle;
    reverse(tour, cut[0], cut[1], cut[4], cut[5]);
    reverse(tour, cut[0], cut[4], cut[3], cut[2]);
    reverse(tour, cut[4], cut[2], cut[1], cut[5]);
    for (int i = 0; i < 6; i++)
        wake(tour, cut[i]);
    improve(tour, &old);
}

int tour_visit(const Tour *tour, int captures) {
    return along(tour, 0, along(tour, 0, 1) == tour->nodes - 1 ? -captures : captures);
}
