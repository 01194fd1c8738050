#include "bishop/tour.h"

#include <stddef.h>

#define MAX_DEPTH 8     /* steps in one move */
#define FIRST_BREADTH 3 /* first steps that are tried; one fewer at each depth, down to one */
#define MAX_STRETCH 100 /* nodes in each of the two stretches that a kick swaps */

static int distance(const Tour *tour, int u, int v) {
    return graph_distance(&tour->graph, u, v);
}

/* The node so many places on, for |places| <= nodes. */
static int along(const Tour *tour, int node, int places) {
    const int n = tour->graph.nodes;
    int place = tour->cycle.place_of[node] + places;
    place += place < 0 ? n : 0;
    place -= place >= n ? n : 0;
    return tour->cycle.node_at[place];
}

/* The tie is the edge from the finish back to the bishop, which no move may cut. */
static bool is_tie(const Tour *tour, int u, int v) {
    return min_int(u, v) == 0 && max_int(u, v) == tour->graph.nodes - 1;
}

static void put(Cycle *cycle, int node, int place) {
    cycle->node_at[place] = (int16_t)node;
    cycle->place_of[node] = (int16_t)place;
}

/* Turns p q ... r s into p r ... q s, by reversing that stretch or else the rest of the tour. */
static void reverse(Tour *tour, int p, int q, int r, int s) {
    Cycle *const cycle = &tour->cycle;
    const int n = tour->graph.nodes;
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

/* A move in the making. Cutting the edge from `anchor` to a neighbour leaves a path, with that
 * neighbour at index 0. Each step joins the node at 0 to a later one, and cuts the edge before that
 * one, which turns the start of the path around. The turns are only noted, until the move pays. */
typedef struct {
    int anchor, direction;                   /* in which the path runs through the cycle's places */
    int turned[MAX_DEPTH];                   /* how many nodes each step turned around */
    int joined[MAX_DEPTH], freed[MAX_DEPTH]; /* the two ends of the edge that it cut */
} Move;

static int after_turn(int index, int turned) {
    return index < turned ? turned - 1 - index : index;
}

static int index_of(const Tour *tour, const Move *move, int depth, int node) {
    const int16_t *const place_of = tour->cycle.place_of;
    int index = (place_of[node] - place_of[move->anchor]) * move->direction - 1;
    index += index < 0 ? tour->graph.nodes : 0;
    for (int step = 0; step < depth; step++)
        index = after_turn(index, move->turned[step]);
    return index;
}

static int node_at(const Tour *tour, const Move *move, int depth, int index) {
    for (int step = depth - 1; step >= 0; step--)
        index = after_turn(index, move->turned[step]);
    return along(tour, move->anchor, (index + 1) * move->direction);
}

typedef struct {
    int joined, freed, index, saving;
} Step;

/* Lists the steps from the loose `end` that leave some of `gain`, best first. */
static int list_steps(const Tour *tour, const Move *move, int depth, int end, int gain,
                      Step *steps) {
    int count = 0;
    for (int i = 0; i < tour->neighbour_count; i++) {
        Step step = {.joined = tour->neighbours[end][i]};
        if (distance(tour, end, step.joined) >= gain || step.joined == move->anchor)
            continue;
        step.index = index_of(tour, move, depth, step.joined);
        step.freed = node_at(tour, move, depth, step.index - 1);
        bool usable = step.freed != end && !is_tie(tour, step.freed, step.joined);
        for (int k = 0; k < depth; k++)
            usable = usable && step.joined != move->joined[k] && step.freed != move->joined[k];
        if (!usable)
            continue;
        step.saving = distance(tour, step.freed, step.joined) - distance(tour, end, step.joined);
        int place = count++;
        for (; place > 0 && steps[place - 1].saving < step.saving; place--)
            steps[place] = steps[place - 1];
        steps[place] = step;
    }
    return count;
}

/* Extends a move whose path is `gain` shorter than the tour. Gives its number of steps once closing
 * the path makes a shorter tour, or else 0. */
static int extend_move(const Tour *tour, Move *move, int depth, int end, int gain) {
    Step steps[TOUR_NEIGHBOURS];
    const int breadth = max_int(1, FIRST_BREADTH - depth);
    const int tries = min_int(breadth, list_steps(tour, move, depth, end, gain, steps));
    for (const Step *step = steps; step < steps + tries; step++) {
        move->turned[depth] = step->index;
        move->joined[depth] = step->joined;
        move->freed[depth] = step->freed;
        if (distance(tour, step->freed, move->anchor) < gain + step->saving)
            return depth + 1;
        if (depth + 1 == MAX_DEPTH)
            continue;
        const int length = extend_move(tour, move, depth + 1, step->freed, gain + step->saving);
        if (length > 0)
            return length;
    }
    return 0;
}

/* No move starts at the tie, since cutting it gains nothing. */
static void try_move(Tour *tour, int anchor, int direction) {
    int end = along(tour, anchor, direction);
    Move move = {.anchor = anchor, .direction = direction};
    const int length = extend_move(tour, &move, 0, end, distance(tour, anchor, end));
    for (int step = 0; step < length; step++) {
        reverse(tour, anchor, end, move.freed[step], move.joined[step]);
        node_stack_push(&tour->waiting, end);
        node_stack_push(&tour->waiting, move.joined[step]);
        end = move.freed[step];
    }
    if (length > 0) {
        node_stack_push(&tour->waiting, end);
        node_stack_push(&tour->waiting, anchor);
    }
}

/* Makes moves until no waiting node has one. The `old` tour comes back if it was shorter. */
static void improve(Tour *tour, const Cycle *old) {
    while (tour->waiting.count > 0) {
        const int node = node_stack_pop(&tour->waiting);
        try_move(tour, node, -1);
        try_move(tour, node, 1);
    }
    if (old->length < tour->cycle.length)
        tour->cycle = *old;
}

static void choose_neighbours(Tour *tour, int node, const int64_t *rank) {
    const int count = tour->neighbour_count;
    int *const list = tour->neighbours[node];
    for (int v = 0, listed = 0; v < tour->graph.nodes && count > 0; v++) {
        if (v == node || (listed == count && rank[v] >= rank[list[count - 1]]))
            continue;
        listed = min_int(listed + 1, count);
        int i = listed - 1;
        for (; i > 0 && rank[list[i - 1]] > rank[v]; i--)
            list[i] = list[i - 1];
        list[i] = v;
    }
}

void tour_adopt(Tour *tour, const int *route) {
    const Cycle old = tour->cycle;
    const int finish = graph_finish(&tour->graph);
    tour->cycle.length = 0;
    for (int place = 0; place < finish; place++) {
        put(&tour->cycle, route[place], place);
        if (place > 0)
            tour->cycle.length += distance(tour, route[place - 1], route[place]);
    }
    put(&tour->cycle, finish, finish);
    node_stack_fill(&tour->waiting, tour->graph.nodes);
    improve(tour, &old);
}

void tour_forget(Tour *tour) {
    tour->cycle.length = TOUR_NONE;
    tour->neighbour_count = min_int(TOUR_NEIGHBOURS, tour->graph.nodes - 1);
}

void tour_build(Tour *tour, const int64_t *rank) {
    const int finish = graph_finish(&tour->graph);
    int route[GRAPH_MAX_NODES] = {0};
    for (int node = 0; node < finish; node++)
        route[node] = node;
    for (int place = 1; place < finish; place++) {
        const int64_t *const from_here = &rank[graph_pair(&tour->graph, route[place - 1], 0)];
        int best = place;
        for (int later = place + 1; later < finish; later++) {
            if (from_here[route[later]] < from_here[route[best]])
                best = later;
        }
        const int next = route[best];
        route[best] = route[place];
        route[place] = next;
    }
    for (int node = 0; node <= finish; node++)
        choose_neighbours(tour, node, &rank[graph_pair(&tour->graph, node, 0)]);
    tour_adopt(tour, route);
}

void tour_kick(Tour *tour) {
    /* a | b ... c | d ... e | f becomes a | d ... e | b ... c | f. */
    const int longest = min_int(MAX_STRETCH, tour->graph.nodes / 2 - 1);
    const int a = random_below(&tour->random, tour->graph.nodes), b = along(tour, a, 1);
    const int c = along(tour, b, random_below(&tour->random, longest)), d = along(tour, c, 1);
    const int e = along(tour, d, random_below(&tour->random, longest)), f = along(tour, e, 1);
    if (is_tie(tour, a, b) || is_tie(tour, c, d) || is_tie(tour, e, f))
        return;
    const Cycle old = tour->cycle;
    reverse(tour, a, b, e, f);
    reverse(tour, a, e, d, c);
    reverse(tour, e, c, b, f);
    const int ends[] = {a, b, c, d, e, f};
    for (size_t i = 0; i < LENGTH(ends); i++)
        node_stack_push(&tour->waiting, ends[i]);
    improve(tour, &old);
}

int tour_visit(const Tour *tour, int captures) {
    return along(tour, 0, along(tour, 0, 1) == tour->graph.nodes - 1 ? -captures : captures);
}
