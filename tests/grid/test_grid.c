#include "base.h"
#include "grid.h"
#include "knight.h"
#include "support/oracle.h"
#include "support/testing.h"

TEST(move_sets_hold_no_offset_twice) {
    assert_int_equal(grid_moves((Leap){1, 2}).count, 8);
    assert_int_equal(grid_moves((Leap){3, 3}).count, 4);
    assert_int_equal(grid_moves((Leap){0, 2}).count, 4);
}

TEST(diagonal_distance_is_chebyshev_on_one_colour) {
    const MoveSet diagonals = grid_moves((Leap){1, 1});
    GridSearch search;
    assert_true(grid_search_init(&search, 9));
    for (int n = 1; n <= 9; n++) {
        for (int i = 0; i < n * n; i++) {
            const Square from = {i / n, i % n};
            int distances[9 * 9];
            grid_map(&search, n, &diagonals, from, distances);
            for (int j = 0; j < n * n; j++) {
                const Square to = {j / n, j % n};
                const bool same_colour = grid_colour(from) == grid_colour(to);
                assert_int_equal(distances[j],
                                 same_colour ? grid_chebyshev(from, to) : GRID_UNREACHED);
            }
        }
    }
    grid_search_free(&search);
}

TEST(a_search_leaves_nothing_behind_for_the_next) {
    Random random = {1};
    GridSearch search;
    assert_true(grid_search_init(&search, 20));
    for (int round = 0; round < 2000; round++) {
        const int n = 1 + random_below(&random, 20);
        const Leap leap = {round % 5, 1 + round % 7};
        const MoveSet moves = grid_moves(leap);
        const Trip trip = {n, {round % n, round / 3 % n}, {random_below(&random, n), n - 1}};
        assert_int_equal(grid_search(&search, n, &moves, trip.from, trip.to),
                         oracle_knight(trip, leap));
    }
    grid_search_free(&search);
}

TEST(random_numbers_are_splitmix64) {
    Random random = {0}; /* whose first output is 0xE220A8397B1DCDAF */
    assert_int_equal(random_below(&random, 1 << 28), 0xE220A83);
}

int main(void) {
    return run_suite(NULL, NULL);
}
