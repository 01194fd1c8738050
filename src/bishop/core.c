/* Leaving enemies out never makes a route longer, by the triangle inequality. So a bound for a few
 * of them, the core, holds for all. On a drawn board most enemies lie on the way between a few, and
 * such a core is far easier to prove. It grows by the far enemies that its tour does not pass. */
#include "bishop/core.h"

#include <assert.h>
#include <string.h>

#include "bishop/branch.h"

/* A core is rough while its tour has less than a share of the route's length. It then grows fast
 * and is not searched. All enemies are searched once the core has a share of them. */
#define ROUGH_LENGTH 0.85
#define ROUGH_GROWTH 0.5
#define FINE_GROWTH 0.1
#define LARGEST_ROUGH_CORE 0.25
#define LARGEST_CORE 0.75
/* A large board may be stopped unproved, so its core is bounded at each growth by a factor. */
#define LARGE_BOARD 150
#define BOUND_GROWTH 1.5
#define LEAST_GAIN 1.02 /* over the present bound, that such a core must promise */
/* Kicks for each node: of the first tour, of a core's, and of the route when the core has grown. */
#define FIRST_KICKS 0.3
#define CORE_KICKS 0.5
#define LARGE_CORE_KICKS 2.0
#define ROUTE_KICKS 0.1

/* Pieces are numbered as the nodes of `all`. */
typedef struct {
    Status status;
    int pieces;
    Square squares[GRAPH_MAX_NODES]; /* by piece */
    Tour all, core;
    int64_t *rank;
    int core_size, piece_of[GRAPH_MAX_NODES]; /* by node of the core */
    int node_of[GRAPH_MAX_NODES];             /* by piece; 0 outside the core, and for the bishop */
} Board;

static bool is_open(Board *b) {
    b->status.high = b->all.cycle.length;
    return b->status.low < b->status.high && !status_must_stop(&b->status);
}

static void kick(Board *b, Tour *tour, double per_node) {
    for (int times = (int)(per_node * tour->graph.nodes); times > 0 && is_open(b); times--)
        tour_kick(tour);
}

/* Sets the distances of a graph whose nodes stand for these pieces, and gives it a first tour. */
static void start_tour(Board *b, Tour *tour, const int *piece_of) {
    const int finish = graph_finish(&tour->graph);
    for (int u = 0; u <= finish; u++) {
        for (int v = 0; v <= finish; v++) {
            const int pair = graph_pair(&tour->graph, u, v);
            int time = 0;
            if (u != finish && v != finish)
                time = grid_chebyshev(b->squares[piece_of[u]], b->squares[piece_of[v]]);
            tour->graph.distance[pair] = time / b->status.unit;
            b->rank[pair] = time;
        }
    }
    tour->cycle.length = TOUR_NONE;
    tour->neighbour_count = min_int(TOUR_NEIGHBOURS, tour->graph.nodes - 1);
    tour_build(tour, b->rank);
}

static void add_to_core(Board *b, int piece) {
    assert(b->node_of[piece] == 0);
    b->node_of[piece] = b->core_size;
    b->piece_of[b->core_size] = piece;
    b->core_size++;
}

/* Gives the core a tour that is no longer than the route. */
static void tour_the_core(Board *b) {
    b->core.graph.nodes = b->core_size + 1;
    start_tour(b, &b->core, b->piece_of);
    int route[GRAPH_MAX_NODES] = {0}, count = 1;
    for (int i = 1; i < b->pieces; i++) {
        const int node = b->node_of[tour_visit(&b->all, i)];
        if (node != 0)
            route[count++] = node;
    }
    tour_adopt(&b->core, route);
}

/* Inserts a piece into a route of `count` pieces where it costs least, and gives that cost. */
static int insert(const Graph *graph, int *route, int count, int piece) {
    int least = graph_distance(graph, piece, route[count - 1]), best = count;
    for (int place = 1; place < count; place++) {
        const int u = route[place - 1], v = route[place];
        const int detour = graph_distance(graph, piece, u) + graph_distance(graph, piece, v) -
                           graph_distance(graph, u, v);
        if (detour < least) {
            least = detour;
            best = place;
        }
    }
    memmove(&route[best + 1], &route[best], (size_t)(count - best) * sizeof *route);
    route[best] = piece;
    return least;
}

/* Updates each piece's distance from the route, now that `added` is in it. Gives the farthest. */
static int farthest_piece(const Board *b, int added, int *to_route) {
    int farthest = 0;
    for (int piece = 0; piece < b->pieces; piece++) {
        to_route[piece] = min_int(to_route[piece], graph_distance(&b->all.graph, added, piece));
        if (to_route[piece] > to_route[farthest])
            farthest = piece;
    }
    return farthest;
}

/* Makes the core's tour a route, by inserting the other pieces, farthest first. The first `quota`
 * that cost anything join the core. Gives the route's length. */
static int complete_route(Board *b, int quota, int *route) {
    const int old_size = b->core_size;
    int length = b->core.cycle.length, farthest = 0, to_route[GRAPH_MAX_NODES];
    for (int piece = 0; piece < b->pieces; piece++)
        to_route[piece] = INT_MAX;
    for (int count = 0; count < old_size; count++) {
        route[count] = b->piece_of[tour_visit(&b->core, count)];
        farthest = farthest_piece(b, route[count], to_route);
    }
    for (int count = old_size; count < b->pieces; count++) {
        const int detour = insert(&b->all.graph, route, count, farthest);
        length += detour;
        if (detour > 0 && b->core_size < old_size + quota)
            add_to_core(b, farthest);
        farthest = farthest_piece(b, farthest, to_route);
    }
    return length;
}

/* Either the core gains a piece, or the route gets as short as the core's tour. */
static void grow_core(Board *b, bool rough) {
    const int quota = 2 + (int)(b->core_size * (rough ? ROUGH_GROWTH : FINE_GROWTH));
    int route[GRAPH_MAX_NODES];
    if (complete_route(b, quota, route) < b->all.cycle.length || !rough)
        tour_adopt(&b->all, route);
    if (!rough)
        kick(b, &b->all, ROUTE_KICKS);
}

/* False if memory ran out. */
static bool search_cores(Board *b) {
    add_to_core(b, 0);
    add_to_core(b, tour_visit(&b->all, 1));
    add_to_core(b, tour_visit(&b->all, b->pieces - 1));
    const bool large = b->pieces > LARGE_BOARD;
    int bounded_size = 0;
    while (is_open(b) && b->core_size < LARGEST_CORE * b->pieces) {
        tour_the_core(b);
        const bool rough = b->core.cycle.length < ROUGH_LENGTH * b->status.high;
        if (rough && b->core_size > LARGEST_ROUGH_CORE * b->pieces)
            break;
        if (!rough)
            kick(b, &b->core, large ? LARGE_CORE_KICKS : CORE_KICKS);
        const int length = b->core.cycle.length;
        const bool may_prove = length >= b->status.high;
        const bool may_bound = !rough && large && b->core_size >= BOUND_GROWTH * bounded_size &&
                               length > LEAST_GAIN * b->status.low;
        if (may_prove || may_bound) {
            bounded_size = b->core_size;
            if (!branch_and_cut(&b->core, may_prove ? TASK_PROVE_CORE : TASK_BOUND_CORE,
                                &b->status))
                return false;
        }
        if (is_open(b))
            grow_core(b, rough);
    }
    return true;
}

/* Sets the unit, and a first bound: each enemy is entered from some other piece. */
static void start_status(Board *b) {
    int unit = 0, low = 0;
    for (int u = 1; u < b->pieces; u++) {
        int nearest = INT_MAX;
        for (int v = 0; v < b->pieces; v++) {
            const int distance = grid_chebyshev(b->squares[u], b->squares[v]);
            unit = gcd(distance, unit);
            if (v != u)
                nearest = min_int(nearest, distance);
        }
        low += nearest;
    }
    assert(unit > 0);
    b->status.unit = unit;
    b->status.low = low / unit;
}

static bool search(Board *b) {
    start_status(b);
    int every_piece[GRAPH_MAX_NODES] = {0};
    for (int piece = 0; piece < b->pieces; piece++)
        every_piece[piece] = piece;
    start_tour(b, &b->all, every_piece);
    kick(b, &b->all, FIRST_KICKS);
    if (!search_cores(b))
        return false;
    return !is_open(b) || branch_and_cut(&b->all, TASK_PROVE_ALL, &b->status);
}

bool core_search(Square start, Square *enemies, int count, Observer observer, int *lower_bound) {
    assert(count >= 2 && count <= BISHOP_MAX_ENEMIES);
    Board *const b = calloc(1, sizeof *b);
    if (b == NULL)
        return false;
    Graph *const graph = &b->all.graph;
    b->status.observer = observer;
    b->pieces = count + 1;
    graph->nodes = count + 2;
    for (int piece = 0; piece < b->pieces; piece++)
        b->squares[piece] = piece == 0 ? start : enemies[piece - 1];
    const size_t pairs = (size_t)graph->nodes * (size_t)graph->nodes;
    graph->distance = calloc(pairs, sizeof *graph->distance);
    b->core.graph.distance = calloc(pairs, sizeof *graph->distance);
    b->rank = calloc(pairs, sizeof *b->rank);

    const bool solved = graph->distance && b->core.graph.distance && b->rank && search(b);
    for (int i = 0; solved && i < count; i++)
        enemies[i] = b->squares[tour_visit(&b->all, i + 1)];
    *lower_bound = b->status.low * b->status.unit;
    free(graph->distance);
    free(b->core.graph.distance);
    free(b->rank);
    free(b);
    return solved;
}
