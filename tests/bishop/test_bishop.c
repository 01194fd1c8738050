#include "base.h"
#include "bishop.h"
#include "grid.h"
#include "support/layouts.h"
#include "support/oracle.h"
#include "support/testing.h"

static int proved_time(const BishopBoard *board) {
    BishopRoute route;
    assert_int_equal(bishop_solve(board, (Observer){0}, &route), BISHOP_ANSWERED);
    assert_legal_route(board, &route);
    assert_int_equal(route.lower_bound, route.time);
    bishop_route_free(&route);
    return route.time;
}

TEST(pruning_loses_no_order) {
    BishopBoard board;
    for (int seed = 0; seed < 1200; seed++) {
        layout_board((Layout)(seed % LAYOUT_COUNT), seed / LAYOUT_COUNT % 9, (uint64_t)seed,
                     &board);
        assert_int_equal(proved_time(&board), oracle_permutations(&board));
    }
    for (int seed = 0; seed < 120; seed++) {
        layout_board((Layout)(seed % LAYOUT_COUNT), 10, (uint64_t)seed, &board);
        assert_int_equal(proved_time(&board),
                         seed < 2 ? oracle_permutations(&board) : oracle_subsets(&board));
    }
}

TEST(rotating_or_mirroring_changes_nothing) {
    BishopBoard board, turned;
    for (int seed = 0; seed < 90; seed++) {
        const int enemies = seed < 60 ? 1 + seed % 10 : seed - 25;
        layout_board((Layout)(seed % LAYOUT_COUNT), enemies, (uint64_t)seed, &board);
        const int time = proved_time(&board);
        for (int symmetry = 1; symmetry < 8; symmetry++) {
            layout_turn(&board, symmetry, &turned);
            assert_int_equal(proved_time(&turned), time);
        }
    }
}

TEST(legs_along_every_edge_stay_on_the_board) {
    BishopBoard board = {.size = 9, .bishop = {0, 4}};
    const Square ring[] = {{0, 8}, {8, 8}, {8, 0}, {0, 0}};
    for (int i = 0; i < COUNT(ring); i++)
        bishop_add_enemy(&board, ring[i]);
    assert_int_equal(proved_time(&board), 28);
}

TEST(the_colour_is_checked_before_the_limit) {
    BishopBoard board = {.size = 100, .bishop = {0, 0}};
    for (int i = 1; i <= BISHOP_MAX_ENEMIES + 1; i++)
        bishop_add_enemy(&board, (Square){i / 50 * 2, i % 50 * 2});
    BishopRoute route;
    assert_int_equal(bishop_solve(&board, (Observer){0}, &route), BISHOP_TOO_MANY_ENEMIES);
    bishop_add_enemy(&board, (Square){99, 98});
    assert_int_equal(bishop_solve(&board, (Observer){0}, &route), BISHOP_ANSWERED);
    assert_false(route.capturable);
}

int main(void) {
    return run_suite(NULL, NULL);
}
