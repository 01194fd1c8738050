/* Chooses the samples whose bounds stand in for the whole board's. On a drawn board most enemies
 * lie on the way between a few, and those few are far easier to prove. The sample grows by the far
 * enemies that its tour does not pass. All here is rule of thumb. */
#include <string.h>

#include "bishop/search.h"

/* A sample is rough while its tour has less than a share of the route's length. It then grows fast
 * and is not searched. All enemies are searched once the sample has a share of them. */
#define ROUGH_LENGTH 0.85
#define ROUGH_GROWTH 0.5
#define FINE_GROWTH 0.1
#define LARGEST_ROUGH_SAMPLE 0.25
#define LARGEST_SAMPLE 0.75
/* A large board may be stopped unproved, so its sample is bounded at each growth by a factor. */
#define LARGE_BOARD 150
#define BOUND_GROWTH 1.5
#define LEAST_GAIN 1.02 /* over the present bound, that such a sample must promise */
/* Kicks for each node: of the first tour, of a sample's, and of the route when the sample has
 * grown. */
#define FIRST_KICKS 0.3
#define SAMPLE_KICKS 0.5
#define LARGE_SAMPLE_KICKS 2.0
#define ROUTE_KICKS 0.1

/* Pieces are numbered as the nodes of `all`. */
typedef struct {
    Status *status;
    int pieces;
    Tour *all, part; /* of the whole board, and of the sample */
    int64_t *rank;
    Sample sample;
    int node_of[GRAPH_MAX_NODES]; /* by piece: its node in `part`; 0 if it has none */
} Board;

static bool is_open(Board *b) {
    tour_propose(b->all, &b->status->best);
    return b->status->low < b->status->best.length && !status_must_stop(b->status);
}

static void kick(Board *b, Tour *tour, double per_node) {
    for (int times = (int)(per_node * tour->graph.nodes); times > 0 && is_open(b); times--)
        tour_kick(tour);
}

static void start_tour(Board *b, Tour *tour) {
    for (int pair = 0; pair < tour->graph.nodes * tour->graph.nodes; pair++)
        b->rank[pair] = tour->graph.distance[pair];
    tour->cycle.length = TOUR_NONE;
    tour->neighbour_count = min_int(TOUR_NEIGHBOURS, tour->graph.nodes - 1);
    tour_build(tour, b->rank);
}

static void add_to_sample(Board *b, int piece) {
    b->node_of[piece] = b->sample.count;
    b->sample.node[b->sample.count++] = piece;
}

/* Gives the sample a tour that is no longer than the route. */
static void tour_the_sample(Board *b) {
    graph_select(&b->all->graph, &b->sample, &b->part.graph);
    start_tour(b, &b->part);
    int route[GRAPH_MAX_NODES] = {0}, count = 1;
    for (int i = 1; i < b->pieces; i++) {
        const int node = b->node_of[tour_visit(b->all, i)];
        if (node != 0)
            route[count++] = node;
    }
    tour_adopt(&b->part, route);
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
        to_route[piece] = min_int(to_route[piece], graph_distance(&b->all->graph, added, piece));
        if (to_route[piece] > to_route[farthest])
            farthest = piece;
    }
    return farthest;
}

/* Makes the sample's tour a route, by inserting the other pieces, farthest first. The first `quota`
 * that cost anything join the sample. Gives the route's length. */
static int complete_route(Board *b, int quota, int *route) {
    const int old_size = b->sample.count;
    int length = b->part.cycle.length, farthest = 0, to_route[GRAPH_MAX_NODES];
    for (int piece = 0; piece < b->pieces; piece++)
        to_route[piece] = INT_MAX;
    for (int count = 0; count < old_size; count++) {
        route[count] = b->sample.node[tour_visit(&b->part, count)];
        farthest = farthest_piece(b, route[count], to_route);
    }
    for (int count = old_size; count < b->pieces; count++) {
        const int detour = insert(&b->all->graph, route, count, farthest);
        length += detour;
        if (detour > 0 && b->sample.count < old_size + quota)
            add_to_sample(b, farthest);
        farthest = farthest_piece(b, farthest, to_route);
    }
    return length;
}

/* Either the sample gains a piece, or the route gets as short as the sample's tour. */
static void grow_sample(Board *b, bool rough) {
    const int quota = 2 + (int)(b->sample.count * (rough ? ROUGH_GROWTH : FINE_GROWTH));
    int route[GRAPH_MAX_NODES];
    if (complete_route(b, quota, route) < b->all->cycle.length || !rough)
        tour_adopt(b->all, route);
    if (!rough)
        kick(b, b->all, ROUTE_KICKS);
}

/* The loop ends. A sample's tour that is as long as the route goes to a proof, which either ends
 * the search or shortens that tour. So grow_sample always has a tour that is shorter than the
 * route, and each round adds a piece or shortens the route. False if memory ran out. */
static bool search_samples(Board *b) {
    add_to_sample(b, 0);
    add_to_sample(b, tour_visit(b->all, 1));
    add_to_sample(b, tour_visit(b->all, b->pieces - 1));
    const bool large = b->pieces > LARGE_BOARD;
    int bounded_size = 0;
    while (is_open(b) && b->sample.count < LARGEST_SAMPLE * b->pieces) {
        tour_the_sample(b);
        const bool rough = b->part.cycle.length < ROUGH_LENGTH * b->status->best.length;
        if (rough && b->sample.count > LARGEST_ROUGH_SAMPLE * b->pieces)
            break;
        if (!rough)
            kick(b, &b->part, large ? LARGE_SAMPLE_KICKS : SAMPLE_KICKS);
        const int length = b->part.cycle.length;
        const bool may_prove = length >= b->status->best.length;
        const bool may_bound = !rough && large && b->sample.count >= BOUND_GROWTH * bounded_size &&
                               length > LEAST_GAIN * b->status->low;
        if (may_prove || may_bound) {
            bounded_size = b->sample.count;
            if (!branch_and_cut(b->status, &b->sample, &b->part,
                                may_prove ? TASK_PROVE : TASK_BOUND))
                return false;
        }
        if (is_open(b))
            grow_sample(b, rough);
    }
    return true;
}

bool sample_search(Status *status, Tour *tour) {
    tour->graph = *status->best.graph;
    const size_t pairs = (size_t)tour->graph.nodes * (size_t)tour->graph.nodes;
    Board *const b = calloc(1, sizeof *b);
    if (b == NULL)
        return false;
    b->status = status;
    b->pieces = graph_finish(&tour->graph);
    b->all = tour;
    b->part.graph.distance = calloc(pairs, sizeof *b->part.graph.distance);
    b->rank = calloc(pairs, sizeof *b->rank);
    bool searched = b->part.graph.distance != NULL && b->rank != NULL;
    if (searched) {
        start_tour(b, tour);
        kick(b, tour, FIRST_KICKS);
        searched = search_samples(b);
    }
    free(b->part.graph.distance);
    free(b->rank);
    free(b);
    return searched;
}
