/* The large-board search, also on boards that bishop_solve would not hand to it. */
#include <limits.h>

#include "base.h"
#include "bishop.h"
#include "bishop/graph.h"
#include "bishop/search.h"
#include "bishop/tour.h"
#include "grid.h"
#include "support/drawings.h"
#include "support/layouts.h"
#include "support/oracle.h"
#include "support/testing.h"

/* Checks that the search proves `optimum`, with an order that holds each enemy and takes so long.
 */
static void assert_proves(const BishopBoard *board, int optimum) {
    const Enemies *const enemies = bishop_reachable(board);
    Enemies order = *enemies;
    int lower_bound = -1, time = 0;
    assert_true(
        search_order(board->bishop, order.squares, order.count, (Observer){0}, &lower_bound));
    for (int i = 0; i < order.count; i++) {
        int visits = 0;
        for (int j = 0; j < order.count; j++)
            visits += grid_same(order.squares[j], enemies->squares[i]);
        assert_int_equal(visits, 1);
        time += grid_chebyshev(i > 0 ? order.squares[i - 1] : board->bishop, order.squares[i]);
    }
    assert_int_equal(time, optimum);
    assert_int_equal(lower_bound, optimum);
}

TEST(every_layout_agrees_with_the_subset_table) {
    BishopBoard board;
    for (int seed = 0; seed < 13 * LAYOUT_COUNT * 10; seed++) {
        layout_board((Layout)(seed % LAYOUT_COUNT), 2 + seed % 13, (uint64_t)seed, &board);
        assert_proves(&board, oracle_subsets(&board));
    }
}

TEST(every_drawing_agrees_with_the_subset_table) {
    BishopBoard board;
    for (int seed = 0; seed < DRAWING_COUNT * 10; seed++) {
        drawing_board(seed % DRAWING_COUNT, 13 + seed / DRAWING_COUNT % 3, (uint64_t)seed, &board);
        assert_proves(&board, oracle_subsets(&board));
    }
}

/* Every distance is even here, so the search works in units of 2, which have no parity. */
TEST(a_common_factor_of_the_distances_changes_nothing) {
    const Square enemies[] = {{22, 16}, {18, 6},  {10, 0}, {14, 24}, {18, 16}, {0, 22},  {6, 16},
                              {18, 2},  {20, 0},  {2, 18}, {24, 22}, {4, 12},  {4, 0},   {14, 12},
                              {16, 20}, {12, 26}, {12, 4}, {18, 0},  {8, 2},   {16, 22}, {8, 6},
                              {8, 14},  {18, 8},  {10, 4}, {12, 12}, {4, 8},   {12, 16}};
    BishopBoard board = {.size = 27, .bishop = {10, 2}};
    for (int i = 0; i < COUNT(enemies); i++)
        bishop_add_enemy(&board, enemies[i]);
    assert_proves(&board, 102);
}

TEST(collinear_enemies_take_the_nearer_end_first) {
    Random random = {5};
    for (int round = 0; round < 60; round++) {
        const Square step = (const Square[]){{0, 2}, {1, 1}, {4, 0}}[round % 3];
        const int count = 2 + round, start = random_below(&random, count + 1);
        BishopBoard board = {.size = 2000};
        Square square = {0, 0}, last = square;
        for (int i = 0; i <= count; i++) {
            if (i == start)
                board.bishop = square;
            else
                bishop_add_enemy(&board, square);
            last = square;
            for (int gap = round % 2 == 0 ? 1 : 1 + random_below(&random, 6); gap > 0; gap--)
                square = grid_add(square, step);
        }
        const int back = grid_chebyshev(board.bishop, (Square){0, 0});
        const int ahead = grid_chebyshev(board.bishop, last);
        assert_proves(&board, back + ahead + min_int(back, ahead));
    }
}

static void pack(BishopBoard *board, int size, Square bishop) {
    *board = (BishopBoard){.size = size, .bishop = bishop};
    for (int i = 0; i < size * size; i++) {
        const Square square = {i / size, i % size};
        if (grid_colour(square) == grid_colour(bishop) && !grid_same(square, bishop))
            bishop_add_enemy(board, square);
    }
}

TEST(fully_packed_boards_agree_with_the_subset_table) {
    BishopBoard board;
    for (int size = 3; size <= 5; size++) {
        for (int i = 0; i < size * size; i++) {
            pack(&board, size, (Square){i / size, i % size});
            assert_proves(&board, oracle_subsets(&board));
        }
    }
    pack(&board, 6, (Square){2, 2});
    assert_proves(&board, oracle_subsets(&board));
}

static int next_int(void) {
    const char *const word = strtok(NULL, " ,\n");
    return word == NULL ? -1 : (int)strtol(word, NULL, 10);
}

/* Reads the next board of optima.txt, and gives its optimum; 0 at the end. */
static int read_known(FILE *file, BishopBoard *board) {
    char line[2000] = "#";
    while (line[0] == '#') {
        if (fgets(line, sizeof line, file) == NULL)
            return 0;
    }
    assert_non_null(strtok(line, " "));
    *board = (BishopBoard){.size = next_int()};
    const int optimum = next_int();
    board->bishop.row = next_int();
    board->bishop.col = next_int();
    for (int row = next_int(); row >= 0; row = next_int())
        bishop_add_enemy(board, (Square){row, next_int()});
    return optimum;
}

typedef struct {
    int optimum; /* 0 if unknown */
    int calls_left, low, high;
} Stopper;

static bool count_down(void *context, int low, int high) {
    Stopper *const stopper = context;
    assert_true(stopper->calls_left > 0);
    assert_between(low, stopper->low, stopper->optimum > 0 ? stopper->optimum : high);
    assert_between(high, stopper->optimum, stopper->high);
    *stopper = (Stopper){stopper->optimum, stopper->calls_left - 1, low, high};
    return stopper->calls_left == 0;
}

/* Stops the search at a call of its callback. False if it was over before. */
static bool stop_at(const BishopBoard *board, int call, int optimum) {
    Stopper stopper = {optimum, call, 1, INT_MAX};
    BishopRoute route;
    assert_int_equal(bishop_solve(board, (Observer){count_down, &stopper}, &route),
                     BISHOP_ANSWERED);
    assert_legal_route(board, &route);
    assert_between(route.lower_bound, stopper.low, optimum > 0 ? optimum : route.time);
    assert_between(route.time, optimum, stopper.high);
    assert_true(stopper.calls_left == 0 || bishop_is_proved(&route));
    bishop_route_free(&route);
    return stopper.calls_left == 0;
}

TEST(known_optima_are_proved_and_bracketed_wherever_the_search_stops) {
    FILE *const file = fopen("tests/optima.txt", "r");
    assert_non_null(file);
    BishopBoard board;
    int boards = 0;
    for (int optimum = read_known(file, &board); optimum > 0; optimum = read_known(file, &board)) {
        assert_proves(&board, optimum);
        for (int call = 1; stop_at(&board, call, optimum);)
            call += 1 + call / 3;
        boards++;
    }
    assert_int_equal(boards, 19);
    fclose(file);
}

/* On these the heuristic misses the optimum, so that pruning too much would show. HiGHS and CP-SAT
 * both proved the optima. */
TEST(branching_finds_what_the_first_routes_miss) {
    const int cases[][2] = {{32, 127}, {37, 5698}, {180, 586}, {181, 6034}};
    BishopBoard board;
    for (int i = 0; i < COUNT(cases); i++) {
        layout_board((Layout)(cases[i][0] % LAYOUT_COUNT), 70, (uint64_t)cases[i][0], &board);
        assert_proves(&board, cases[i][1]);
        for (int call = 1; stop_at(&board, call, cases[i][1]);)
            call += 1 + call / 3;
    }
}

TEST(the_largest_search_stops_when_told) {
    BishopBoard board;
    layout_board(LAYOUT_WIDE, BISHOP_MAX_ENEMIES, 1, &board);
    assert_true(stop_at(&board, 1, 0));
    assert_true(stop_at(&board, 600, 0));
}

TEST(the_same_board_gives_the_same_route) {
    BishopBoard board;
    BishopRoute routes[2];
    layout_board(LAYOUT_DENSE, 80, 1, &board);
    for (int i = 0; i < 2; i++)
        assert_int_equal(bishop_solve(&board, (Observer){0}, &routes[i]), BISHOP_ANSWERED);
    assert_int_equal(routes[0].time, routes[1].time);
    assert_memory_equal(routes[0].path, routes[1].path, (size_t)routes[0].time * sizeof(Square));
    bishop_route_free(&routes[0]);
    bishop_route_free(&routes[1]);
}

/* A tour of the enemies as listed, with all lengths times `scale`. It has no neighbours, and so no
 * moves that shorten it. */
static Tour *helpless_tour(const BishopBoard *board, int scale) {
    static int distance[GRAPH_MAX_NODES * GRAPH_MAX_NODES];
    static Tour tour;
    const Enemies *const enemies = bishop_reachable(board);
    const int nodes = enemies->count + 2;
    int route[GRAPH_MAX_NODES];
    tour = (Tour){.graph = {nodes, distance, .has_parity = true}, .cycle.length = TOUR_NONE};
    memset(distance, 0, (size_t)nodes * (size_t)nodes * sizeof *distance);
    for (int u = 0; u < nodes - 1; u++) {
        route[u] = u;
        for (int v = 0; v < nodes - 1; v++)
            distance[u * nodes + v] =
                scale * grid_chebyshev(u > 0 ? enemies->squares[u - 1] : board->bishop,
                                       v > 0 ? enemies->squares[v - 1] : board->bishop);
    }
    tour_adopt(&tour, route);
    return &tour;
}

static void assert_branching_finds(const BishopBoard *board, int scale, int optimum) {
    Tour *const tour = helpless_tour(board, scale);
    Stopper never = {scale * optimum, INT_MAX, 0, INT_MAX};
    Status status = {.observer = {count_down, &never}, .unit = 1};
    best_init(&status.best, &tour->graph);
    assert_true(branch_and_cut(&status, NULL, tour, AIM_PROVE));
    assert_int_equal(status.best.length, scale * optimum);
    assert_int_equal(status.low, scale * optimum);
}

TEST(branching_alone_finds_the_optimum) {
    FILE *const file = fopen("tests/optima.txt", "r");
    assert_non_null(file);
    BishopBoard board;
    for (int optimum = read_known(file, &board); optimum > 0; optimum = read_known(file, &board))
        assert_branching_finds(&board, 1, optimum);
    fclose(file);
    for (int seed = 0; seed < 3 * DRAWING_COUNT; seed++) {
        BishopRoute route;
        drawing_board(seed % DRAWING_COUNT, 40, (uint64_t)seed, &board);
        assert_int_equal(bishop_solve(&board, (Observer){0}, &route), BISHOP_ANSWERED);
        assert_branching_finds(&board, 1, route.time);
        bishop_route_free(&route);
    }
}

/* At this scale the duals are past what the proof accepts, so the linear program proves nothing. */
TEST(useless_duals_cost_time_but_not_the_optimum) {
    BishopBoard board;
    for (int seed = 0; seed < 12; seed++) {
        layout_board((Layout)(seed % LAYOUT_COUNT), 2 + seed % 4, (uint64_t)seed, &board);
        assert_branching_finds(&board, 200000, oracle_permutations(&board));
    }
}

/* The search asks its observer at each kick and each pivot, so those calls measure its work. */
static bool is_proved_within(const BishopBoard *board, int calls) {
    return !stop_at(board, calls, 0);
}

TEST(each_technique_pays_on_its_board) {
    enum { CROSS = 0 };
    BishopBoard board;
    drawing_board(CROSS, 70, 3, &board); /* samples: 39 calls, against 765 without */
    assert_true(is_proved_within(&board, 200));
    layout_board(LAYOUT_CLUSTER, 130, 3, &board); /* reshaping: 3019, against 10466 */
    assert_true(is_proved_within(&board, 6000));
    layout_board(LAYOUT_DENSE, 250, 6, &board); /* parity: 1319, against 4315 */
    assert_true(is_proved_within(&board, 2500));
    layout_board(LAYOUT_WIDE, 200, 1, &board); /* trial branching: 10066, against 28770 */
    assert_true(is_proved_within(&board, 18000));
}

int main(void) {
    return run_suite(NULL, NULL);
}
