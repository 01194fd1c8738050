/* The search with junk in place of every proposer. The Makefile links this with just the files on
 * which src/bishop/README.md says that exactness rests. */
#include <limits.h>

#include "base.h"
#include "bishop.h"
#include "bishop/cut.h"
#include "bishop/graph.h"
#include "bishop/proof.h"
#include "bishop/relaxation.h"
#include "bishop/search.h"
#include "bishop/tour.h"
#include "support/layouts.h"
#include "support/oracle.h"
#include "support/testing.h"

static Random junk;
static bool tours_are_permutations; /* else they are never routes at all */

static int any(int low, int high) {
    return low + random_below(&junk, high - low + 1);
}

/* Tours claim to be of length 0. */

int tour_visit(const Tour *tour, int captures) {
    return tour->cycle.node_at[captures];
}

void tour_kick(Tour *tour) {
    const int pieces = graph_finish(&tour->graph);
    for (int place = 0; place < pieces; place++)
        tour->cycle.node_at[place] = (int16_t)place;
    const int x = any(0, pieces - 1), y = (x + any(1, pieces - 1)) % pieces;
    const int wrong[] = {-1, pieces, y};
    tour->cycle.node_at[x] = (int16_t)(tours_are_permutations ? y : wrong[any(0, 2)]);
    if (tours_are_permutations)
        tour->cycle.node_at[y] = (int16_t)x;
}

void tour_adopt(Tour *tour, const int *route) {
    (void)route;
    tour_kick(tour);
}

bool sample_search(Status *status, Tour *tour) {
    const int pieces = graph_finish(status->best.graph);
    Sample sample = {.count = any(3, pieces)};
    for (int i = 1; i < sample.count; i++)
        sample.node[i] = sample.count == pieces ? i : any(0, pieces - 1);
    tour->graph.nodes = sample.count + 1;
    const bool searched = branch_and_cut(status, &sample, tour, any(0, 2) ? AIM_PROVE : AIM_BOUND);
    tour->graph.nodes = pieces + 1;
    return searched;
}

/* The relaxation. */

bool relaxation_init(Relaxation *relaxation, const Proof *proof, const Tour *tour) {
    (void)tour;
    relaxation->graph = proof->graph;
    return true;
}

void relaxation_free(Relaxation *relaxation) {
    (void)relaxation;
}

void relaxation_solve(Relaxation *relaxation, int wanted, Status *status, Duals *duals) {
    (void)status;
    static Cut cut;
    const int nodes = relaxation->graph->nodes;
    cut.top = any(-1, CUT_MAX_LEVEL + 1);
    cut.teeth = any(0, 1) ? any(-1, 3) : CUT_MAX_TEETH + 1;
    cut.least = 1000;
    for (int node = 0; node < nodes; node++) {
        cut.label[node] = (Label){(uint8_t)any(-1, 2), (uint8_t)any(-1, 3)};
        duals->value[node] = any(-1, 6) * wanted / (8.0 * nodes);
    }
    duals->value[nodes] = any(-2, 4) / 4.0;
    duals->cuts = &cut;
    duals->cut_total = 1;
}

bool relaxation_renew(Relaxation *relaxation) {
    (void)relaxation;
    return any(0, 9) == 0;
}

bool relaxation_add_cuts(Relaxation *relaxation, const Tour *tour, Status *status) {
    (void)tour, (void)status;
    return relaxation_renew(relaxation);
}

void relaxation_guide(Relaxation *relaxation, Tour *tour) {
    (void)relaxation;
    tour_kick(tour);
}

bool relaxation_pick_edge(Relaxation *relaxation, int wanted, Status *status, Edge *edge) {
    (void)wanted, (void)status;
    edge->u = any(-1, relaxation->graph->nodes);
    edge->v = any(-1, relaxation->graph->nodes);
    return any(0, 1) == 0;
}

typedef struct {
    int optimum, calls_left;
} Watch;

static bool check_and_count(void *context, int low, int high) {
    Watch *const watch = context;
    assert_between(watch->optimum, low, high);
    return --watch->calls_left == 0;
}

/* Gives whether it was stopped. */
static bool assert_brackets(const BishopBoard *board, int calls) {
    Enemies order = *bishop_reachable(board);
    Watch watch = {oracle_subsets(board), calls};
    BishopRoute route = {.capturable = true};
    assert_true(search_order(board->bishop, order.squares, order.count,
                             (Observer){check_and_count, &watch}, &route.lower_bound));
    assert_true(route_trace(board->size, board->bishop, order.squares, order.count, &route));
    assert_legal_route(board, &route);
    assert_between(watch.optimum, route.lower_bound, route.time);
    assert_true(watch.calls_left == 0 || bishop_is_proved(&route));
    bishop_route_free(&route);
    return watch.calls_left == 0;
}

static void make_board(int seed, BishopBoard *board) {
    junk = (Random){(uint64_t)seed};
    tours_are_permutations = seed % 7 == 0;
    layout_board((Layout)(seed % LAYOUT_COUNT), seed % 50 == 1 ? 5 : 2 + seed / LAYOUT_COUNT % 3,
                 (uint64_t)seed, board);
}

TEST(junk_costs_time_but_not_the_optimum) {
    BishopBoard board;
    for (int seed = 0; seed < 400; seed++) {
        make_board(seed, &board);
        assert_false(assert_brackets(&board, INT_MAX));
    }
}

TEST(a_search_that_is_stopped_claims_no_more_than_it_has_proved) {
    BishopBoard board;
    int stopped = 0;
    for (int seed = 0; seed < 1000; seed++) {
        make_board(seed, &board);
        stopped += assert_brackets(&board, 1 + seed % 97);
    }
    assert_true(stopped > 400);
}

int main(void) {
    return run_suite(NULL, NULL);
}
