/* What the large-board search takes as proved, checked against every tour of small graphs. */
#include <limits.h>

#include "base.h"
#include "bishop/cut.h"
#include "bishop/graph.h"
#include "bishop/proof.h"
#include "grid.h"
#include "support/testing.h"

enum { NODES = 8, TOURS = 2520 }; /* 7! orders after node 0, and each tour has two directions */

static int tours[TOURS][NODES + 1], tour_count; /* each starts and ends at node 0 */

static void list_tours(int *tour, int length, unsigned used) {
    if (length == NODES && tour[1] < tour[NODES - 1])
        memcpy(tours[tour_count++], tour, sizeof tours[0]);
    for (int node = 1; node < NODES; node++) {
        if ((used >> node & 1) == 0) {
            tour[length] = node;
            list_tours(tour, length + 1, used | 1U << node);
        }
    }
}

static int set_up(void **state) {
    (void)state;
    list_tours((int[NODES + 1]){0}, 1, 0);
    return tour_count == TOURS ? 0 : -1;
}

static int least_count(const Cut *cut) {
    int least = INT_MAX;
    for (int t = 0; t < TOURS; t++) {
        int count = 0;
        for (int i = 0; i < NODES; i++)
            count += cut_count(cut, tours[t][i], tours[t][i + 1]);
        least = min_int(least, count);
    }
    return least;
}

/* A cut from a digit for each node's level and one for its tooth. */
static Cut drawn_cut(const char *levels, const char *teeth) {
    Cut cut = {0};
    for (int node = 0; node < NODES; node++) {
        cut.label[node] = (Label){(uint8_t)(levels[node] - '0'), (uint8_t)(teeth[node] - '0')};
        cut.top = max_int(cut.top, cut.label[node].level);
        cut.teeth = max_int(cut.teeth, cut.label[node].tooth);
    }
    cut_complete(&cut, NODES);
    return cut;
}

static Cut random_cut(Random *random) {
    Cut cut = {0};
    cut.top = 1 + random_below(random, 4);
    cut.teeth = random_below(random, 5);
    const bool all_in_teeth = cut.teeth > 0 && random_below(random, 2) == 0;
    for (int node = 0; node < NODES; node++) {
        cut.label[node].level = (uint8_t)random_below(random, cut.top + 1);
        cut.label[node].tooth =
            (uint8_t)(all_in_teeth ? 1 + node % cut.teeth : random_below(random, cut.teeth + 1));
    }
    cut_complete(&cut, NODES);
    return cut;
}

TEST(each_kind_of_cut_asks_for_just_what_the_best_tour_counts) {
    const struct {
        const char *levels, *teeth;
        int least;
    } kinds[] = {
        {"11100000", "00000000", 2},  /* a subtour */
        {"11100000", "12312300", 10}, /* the comb of src/bishop/README.md */
        {"01201202", "11122233", 16}, /* a star, whose third tooth skips a level */
        {"11111111", "00000000", 0},  /* no border at all */
        {"11110000", "11111111", 2},  /* a tooth that no tour leaves */
    };
    for (int i = 0; i < COUNT(kinds); i++) {
        const Cut cut = drawn_cut(kinds[i].levels, kinds[i].teeth);
        assert_int_equal(cut.least, kinds[i].least);
        assert_int_equal(least_count(&cut), kinds[i].least);
    }
}

TEST(labels_out_of_range_are_brought_into_it) {
    Cut cut = {.top = 99, .teeth = -5, .least = 1000};
    cut.label[0] = (Label){200, 200};
    cut_complete(&cut, NODES);
    assert_int_equal(cut.least, 2 * CUT_MAX_LEVEL);
    assert_int_equal(least_count(&cut), cut.least);
}

TEST(any_labels_make_a_cut_that_every_tour_obeys) {
    Random random = {1};
    for (int round = 0; round < 1500; round++) {
        const Cut cut = random_cut(&random);
        assert_true(cut.least <= least_count(&cut));
    }
}

enum { CUTS = 3 };

/* A random graph, with a few edges decided, and cuts and duals that have nothing to do with it. */
typedef struct {
    int distance[NODES * NODES];
    Graph graph;
    Proof proof;
    Cut cuts[CUTS];
    double duals[NODES + CUTS];
} Trial;

static void begin_trial(Trial *trial, Random *random) {
    trial->graph = (Graph){.nodes = NODES, .distance = trial->distance};
    assert_true(proof_init(&trial->proof, &trial->graph));
    for (int u = 0; u < NODES; u++) {
        for (int v = u + 1; v < NODES; v++) {
            trial->distance[u * NODES + v] = 10 + random_below(random, 10);
            trial->distance[v * NODES + u] = trial->distance[u * NODES + v];
            const int draw = random_below(random, 20);
            if (draw < 2)
                proof_choose(&trial->proof, u, v, draw == 0 ? EDGE_FORCED : EDGE_BARRED);
        }
        trial->duals[u] = 4 + random_below(random, 16) / 4.0;
    }
    for (int i = 0; i < CUTS; i++) {
        trial->cuts[i] = random_cut(random);
        trial->duals[NODES + i] = (random_below(random, 9) - 4) / 4.0;
    }
}

static void bound_by(Proof *proof, int wanted, const double *values, const Cut *cuts, int count) {
    Duals duals = {.cuts = cuts, .cut_total = count};
    memcpy(duals.value, values, (size_t)(proof->graph->nodes + count) * sizeof *values);
    proof_bound(proof, wanted, &duals);
}

static bool uses(const int *tour, int u, int v) {
    for (int i = 0; i < NODES; i++) {
        if (min_int(tour[i], tour[i + 1]) == u && max_int(tour[i], tour[i + 1]) == v)
            return true;
    }
    return false;
}

static bool obeys(const Proof *proof, const int *tour) {
    for (int i = 0; i < proof->chosen; i++) {
        const int u = proof->trail[i] / NODES, v = proof->trail[i] % NODES;
        if (uses(tour, u, v) != (proof_choice(proof, u, v) == EDGE_FORCED))
            return false;
    }
    return true;
}

static int length_of(const Trial *trial, const int *tour) {
    int length = 0;
    for (int i = 0; i < NODES; i++)
        length += graph_distance(&trial->graph, tour[i], tour[i + 1]);
    return length;
}

/* The bound as the opening of proof.c defines it. The duals are quarters, so doubles are exact. */
static double plain_bound(const Trial *trial) {
    double bound = 0;
    for (int i = 0; i < CUTS; i++)
        bound += trial->duals[NODES + i] > 0 ? trial->duals[NODES + i] * trial->cuts[i].least : 0;
    for (int u = 0; u < NODES; u++) {
        bound += 2 * trial->duals[u];
        for (int v = u + 1; v < NODES; v++) {
            double price = graph_distance(&trial->graph, u, v) - trial->duals[u] - trial->duals[v];
            for (int i = 0; i < CUTS; i++) {
                if (trial->duals[NODES + i] > 0)
                    price -= trial->duals[NODES + i] * cut_count(&trial->cuts[i], u, v);
            }
            assert_true((double)trial->proof.price[u * NODES + v] == price * PRICE_ONE);
            const Choice choice = proof_choice(&trial->proof, u, v);
            if (choice == EDGE_FORCED || (choice == EDGE_FREE && price < 0))
                bound += price;
        }
    }
    return bound;
}

TEST(the_bound_is_as_defined_and_holds_for_every_tour_whatever_the_duals) {
    static Trial trial;
    Random random = {2};
    for (int round = 0; round < 300; round++) {
        begin_trial(&trial, &random);
        bound_by(&trial.proof, 0, trial.duals, trial.cuts, CUTS);
        assert_true((double)trial.proof.bound == plain_bound(&trial) * PRICE_ONE);
        for (int t = 0; t < TOURS; t++) {
            if (obeys(&trial.proof, tours[t]))
                assert_true(trial.proof.bound <= length_of(&trial, tours[t]) * PRICE_ONE);
        }
        proof_free(&trial.proof);
    }
}

TEST(a_dual_that_is_huge_or_no_number_counts_as_0) {
    static Trial trial;
    const double wild[] = {1e6, -1e6, 1e300, -1e300, strtod("inf", NULL), strtod("nan", NULL)};
    Random random = {3};
    begin_trial(&trial, &random);
    for (int i = 0; i < COUNT(wild) * COUNT(trial.duals); i++) {
        double *const dual = &trial.duals[i / COUNT(wild)];
        *dual = wild[i % COUNT(wild)];
        bound_by(&trial.proof, 0, trial.duals, trial.cuts, CUTS);
        *dual = 0;
        assert_true((double)trial.proof.bound == plain_bound(&trial) * PRICE_ONE);
    }
    proof_free(&trial.proof);
}

TEST(the_largest_sums_do_not_wrap_around) {
    enum { MANY_NODES = 400, MANY_CUTS = 200 };
    static int distance[MANY_NODES * MANY_NODES]; /* all 0, as is every tour's length */
    static Graph graph = {.nodes = MANY_NODES, .distance = distance};
    static Cut cuts[MANY_CUTS];
    static double duals[MANY_NODES + MANY_CUTS];
    for (int i = 0; i < MANY_CUTS; i++) {
        cuts[i].top = CUT_MAX_LEVEL;
        for (int node = 0; node < MANY_NODES; node += 2)
            cuts[i].label[node].level = CUT_MAX_LEVEL;
        cut_complete(&cuts[i], MANY_NODES);
        duals[MANY_NODES + i] = 99999;
    }
    Proof proof;
    assert_true(proof_init(&proof, &graph));
    bound_by(&proof, 0, duals, cuts, MANY_CUTS);
    assert_true(proof.bound < -(INT64_C(1) << 60));
    proof_settle(&proof);
    assert_int_equal(proof.chosen, 0);
    proof_free(&proof);
}

TEST(settling_keeps_every_tour_that_is_wanted) {
    static Trial trial;
    static bool wanted[TOURS];
    Random random = {4};
    int settled[3] = {0};
    for (int round = 0; round < 400; round++) {
        begin_trial(&trial, &random);
        /* One short tour keeps the gap small, and whole duals make prices that just equal it. */
        for (int u = 0; u < NODES; u++) {
            const int v = (u + 1) % NODES;
            trial.distance[u * NODES + v] = 6 + random_below(&random, 8);
            trial.distance[v * NODES + u] = trial.distance[u * NODES + v];
            trial.duals[u] = 5 + random_below(&random, 2);
        }
        int shortest = INT_MAX;
        for (int t = 0; t < TOURS; t++) {
            wanted[t] = obeys(&trial.proof, tours[t]);
            if (wanted[t])
                shortest = min_int(shortest, length_of(&trial, tours[t]));
        }
        const int before = trial.proof.chosen;
        bound_by(&trial.proof, shortest, trial.duals, trial.cuts, 0);
        proof_settle(&trial.proof);
        for (int t = 0; t < TOURS; t++) {
            if (wanted[t] && length_of(&trial, tours[t]) == shortest)
                assert_true(obeys(&trial.proof, tours[t]));
        }
        for (int i = before; i < trial.proof.chosen; i++)
            settled[trial.proof.choice[trial.proof.trail[i]]]++;

        proof_take_back(&trial.proof, before);
        for (int t = 0; t < TOURS; t += 7)
            assert_int_equal(obeys(&trial.proof, tours[t]), wanted[t]);
        proof_free(&trial.proof);
    }
    assert_true(settled[EDGE_BARRED] > 50 && settled[EDGE_FORCED] > 10);
}

static int least_length(int64_t bound, int wanted, bool has_parity) {
    const Graph graph = {.has_parity = has_parity};
    return proof_least_length(&(Proof){.graph = &graph, .wanted = wanted, .bound = bound});
}

TEST(a_bound_is_rounded_up_only_past_a_whole_length) {
    assert_int_equal(least_length(7 * PRICE_ONE - 1, 20, false), 7);
    assert_int_equal(least_length(7 * PRICE_ONE, 7, false), 7);
    assert_int_equal(least_length(7 * PRICE_ONE + 1, 20, false), 8);
    assert_int_equal(least_length(INT64_MAX / 3, 20, false), 21);
    assert_int_equal(least_length(INT64_MIN / 3, 20, false), 0);
    /* A cost of 8 may be a length of 7, and where costs are odd, one of 9 a length of 8. */
    assert_int_equal(least_length(8 * PRICE_ONE, 20, true), 7);
    assert_int_equal(least_length(8 * PRICE_ONE, 21, true), 8);
    assert_int_equal(least_length(8 * PRICE_ONE, 8, true), 7);
    assert_int_equal(least_length(8 * PRICE_ONE + 1, 8, true), 9);
}

TEST(a_tour_costs_its_length_rounded_up_to_the_wanted_parity) {
    const Square squares[NODES - 1] = {{2, 2}, {0, 0}, {1, 5}, {7, 3}, {4, 4}, {9, 9}, {3, 1}};
    int distance[NODES * NODES] = {0};
    const Graph graph = {NODES, distance, .has_parity = true};
    for (int i = 0; i < COUNT(squares) * COUNT(squares); i++) {
        const int u = i / COUNT(squares), v = i % COUNT(squares);
        distance[u * NODES + v] = grid_chebyshev(squares[u], squares[v]);
    }
    for (int t = 0; t < TOURS; t++) {
        const int wanted = 30 + t % 2;
        int length = 0, cost = 0;
        for (int i = 0; i < NODES; i++) {
            const int u = tours[t][i], v = tours[t][i + 1];
            length += graph_distance(&graph, u, v);
            cost += proof_cost(&graph, wanted, min_int(u, v), max_int(u, v));
        }
        if (uses(tours[t], 0, NODES - 1))
            assert_int_equal(cost, length + (length + wanted) % 2);
    }
}

int main(void) {
    return run_suite(set_up, NULL);
}
