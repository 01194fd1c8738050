/* Chooses the samples whose bounds stand in for the whole board's. On a drawn board most enemies
 * lie on the way between a few, and those few are far easier to prove. The sample grows by the far
 * enemies that its tour does not pass. All here is rule of thumb. */
#include <limits.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "base.h"
#include "bishop/graph.h"
#include "bishop/search.h"
#include "bishop/tour.h"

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
} Sampler;

static bool is_open(Sampler *s) {
    tour_propose(s->all, &s->status->best);
    return s->status->low < s->status->best.length && !status_must_stop(s->status);
}

static void kick(Sampler *s, Tour *tour, double per_node) {
    for (int times = (int)(per_node * tour->graph.nodes); times > 0 && is_open(s); times--)
        tour_kick(tour);
}

static void start_tour(Sampler *s, Tour *tour) {
    for (int pair = 0; pair < tour->graph.nodes * tour->graph.nodes; pair++)
        s->rank[pair] = tour->graph.distance[pair];
    tour_forget(tour);
    tour_build(tour, s->rank);
}

static void add_to_sample(Sampler *s, int piece) {
    s->node_of[piece] = s->sample.count;
    s->sample.node[s->sample.count++] = piece;
}

/* Gives the sample a tour that is no longer than the route. */
static void tour_the_sample(Sampler *s) {
    graph_select(&s->all->graph, &s->sample, &s->part.graph);
    start_tour(s, &s->part);
    int route[GRAPH_MAX_NODES] = {0}, count = 1;
    for (int i = 1; i < s->pieces; i++) {
        const int node = s->node_of[tour_visit(s->all, i)];
        if (node != 0)
            route[count++] = node;
    }
    tour_adopt(&s->part, route);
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
static int farthest_piece(const Sampler *s, int added, int *to_route) {
    int farthest = 0;
    for (int piece = 0; piece < s->pieces; piece++) {
        to_route[piece] = min_int(to_route[piece], graph_distance(&s->all->graph, added, piece));
        if (to_route[piece] > to_route[farthest])
            farthest = piece;
    }
    return farthest;
}

/* Makes the sample's tour a route, by inserting the other pieces, farthest first. The first `quota`
 * that cost anything join the sample. Gives the route's length. */
static int complete_route(Sampler *s, int quota, int *route) {
    const int old_size = s->sample.count;
    int length = s->part.cycle.length, farthest = 0, to_route[GRAPH_MAX_NODES];
    for (int piece = 0; piece < s->pieces; piece++)
        to_route[piece] = INT_MAX;
    for (int count = 0; count < old_size; count++) {
        route[count] = s->sample.node[tour_visit(&s->part, count)];
        farthest = farthest_piece(s, route[count], to_route);
    }
    for (int count = old_size; count < s->pieces; count++) {
        const int detour = insert(&s->all->graph, route, count, farthest);
        length += detour;
        if (detour > 0 && s->sample.count < old_size + quota)
            add_to_sample(s, farthest);
        farthest = farthest_piece(s, farthest, to_route);
    }
    return length;
}

/* Either the sample gains a piece, or the route gets as short as the sample's tour. */
static void grow_sample(Sampler *s, bool rough) {
    const int quota = 2 + (int)(s->sample.count * (rough ? ROUGH_GROWTH : FINE_GROWTH));
    int route[GRAPH_MAX_NODES];
    if (complete_route(s, quota, route) < s->all->cycle.length || !rough)
        tour_adopt(s->all, route);
    if (!rough)
        kick(s, s->all, ROUTE_KICKS);
}

/* The loop ends. A sample's tour that is as long as the route goes to a proof, which either ends
 * the search or shortens that tour. So grow_sample always has a tour that is shorter than the
 * route, and each round adds a piece or shortens the route. False if memory ran out. */
static bool search_samples(Sampler *s) {
    add_to_sample(s, 0);
    add_to_sample(s, tour_visit(s->all, 1));
    add_to_sample(s, tour_visit(s->all, s->pieces - 1));
    const bool large = s->pieces > LARGE_BOARD;
    int bounded_size = 0;
    while (is_open(s) && s->sample.count < LARGEST_SAMPLE * s->pieces) {
        tour_the_sample(s);
        const bool rough = s->part.cycle.length < ROUGH_LENGTH * s->status->best.length;
        if (rough && s->sample.count > LARGEST_ROUGH_SAMPLE * s->pieces)
            break;
        if (!rough)
            kick(s, &s->part, large ? LARGE_SAMPLE_KICKS : SAMPLE_KICKS);
        const int length = s->part.cycle.length;
        const bool may_prove = length >= s->status->best.length;
        const bool may_bound = !rough && large && s->sample.count >= BOUND_GROWTH * bounded_size &&
                               length > LEAST_GAIN * s->status->low;
        if (may_prove || may_bound) {
            bounded_size = s->sample.count;
            if (!branch_and_cut(s->status, &s->sample, &s->part, may_prove ? AIM_PROVE : AIM_BOUND))
                return false;
        }
        if (is_open(s))
            grow_sample(s, rough);
    }
    return true;
}

bool sample_search(Status *status, Tour *tour) {
    tour->graph = *status->best.graph;
    const size_t pairs = (size_t)tour->graph.nodes * (size_t)tour->graph.nodes;
    Sampler *const s = calloc(1, sizeof *s);
    if (s == NULL)
        return false;
    s->status = status;
    s->pieces = graph_finish(&tour->graph);
    s->all = tour;
    s->part.graph.distance = calloc(pairs, sizeof *s->part.graph.distance);
    s->rank = calloc(pairs, sizeof *s->rank);
    bool searched = s->part.graph.distance != NULL && s->rank != NULL;
    if (searched) {
        start_tour(s, tour);
        kick(s, tour, FIRST_KICKS);
        searched = search_samples(s);
    }
    free(s->part.graph.distance);
    free(s->rank);
    free(s);
    return searched;
}
