#include <limits.h>

#include "base.h"
#include "grid.h"
#include "knight.h"
#include "knight/corner_path.h"
#include "knight/shortcut.h"
#include "platform.h"
#include "support/oracle.h"
#include "support/testing.h"

static Trip corners(int size) {
    return (Trip){size, {0, 0}, {size - 1, size - 1}};
}

static Square random_square(Random *random, int size) {
    const int cell = random_below(random, size * size);
    return (Square){cell / size, cell % size};
}

static void assert_table_is_plain(Trip trip) {
    KnightTable table;
    const Workers workers = {1 + trip.size % 5, platform_run_threads, platform_lock};
    assert_true(knight_table(trip, workers, (Observer){0}, &table));
    for (int a = 1; a < trip.size; a++) {
        for (int b = a; b < trip.size; b++) {
            const int expected = oracle_knight(trip, (Leap){a, b});
            if (leap_count_at(&table.counts, a, b) != expected)
                fail_msg("n=%d a=%d b=%d: %d, not %d", trip.size, a, b,
                         leap_count_at(&table.counts, a, b), expected);
            assert_int_equal(leap_count_at(&table.counts, b, a), expected);
        }
    }
    knight_table_free(&table);
}

TEST(every_pair_of_every_small_table_is_plain) {
    for (int n = 1; n <= 72; n++)
        assert_table_is_plain(corners(n));
}

TEST(tables_between_any_squares_are_plain) {
    for (int i = 0; i < 25 * 25; i++)
        assert_table_is_plain((Trip){5, {i / 125, i / 25 % 5}, {i / 5 % 5, i % 5}});
    Random random = {2};
    for (int n = 1; n <= 24; n++) {
        const Square from = random_square(&random, n);
        assert_table_is_plain((Trip){n, from, random_square(&random, n)});
    }
    assert_table_is_plain((Trip){67, {3, 60}, {20, 5}}); /* large enough for threads */
}

TEST(paths_are_legal_and_shortest) {
    Random random = {3};
    for (int round = 0; round < 3000; round++) {
        const int n = 1 + random_below(&random, 40);
        const Square from = random_square(&random, n);
        const Trip trip = {n, from, random_square(&random, n)};
        const Leap leap = {round % 6, 1 + random_below(&random, n / 2 + 2)};
        KnightPath path;
        assert_true(knight_path(trip, leap, &path));
        assert_int_equal(path.moves, oracle_knight(trip, leap));
        assert_int_equal(path.moves >= 0, path.obstacle == OBSTACLE_NONE);
        if (path.moves >= 0)
            assert_legal_path(n, leap, path.squares, path.moves, trip.from, trip.to);
        /* Only the edges can be taken away by moving to the middle of a larger board. */
        if (path.moves < 0 && n <= 12) {
            const Square shift = {20, 20};
            const Trip roomy = {n + 40, grid_add(trip.from, shift), grid_add(trip.to, shift)};
            assert_int_equal(oracle_knight(roomy, leap) >= 0, path.obstacle == OBSTACLE_EDGES);
        }
        knight_path_free(&path);
    }
}

TEST(so_are_the_paths_from_corner_to_corner_and_back) {
    for (int n = KNIGHT_MAX_MAP_SIZE; n <= 37; n++) {
        for (int i = 1; i < n * n; i++) {
            const Trip trip = i % 2 ? corners(n) : (Trip){n, {n - 1, n - 1}, {0, 0}};
            const Leap leap = {i / n, i % n};
            KnightPath path;
            assert_true(knight_path(trip, leap, &path));
            assert_int_equal(path.moves, oracle_knight(trip, leap));
            if (path.moves >= 0)
                assert_legal_path(n, leap, path.squares, path.moves, trip.from, trip.to);
            knight_path_free(&path);
        }
    }
}

TEST(a_knight_with_small_leaps_crosses_the_largest_board_without_a_search) {
    const int n = KNIGHT_MAX_PATH_SIZE;
    for (int i = 1; i < 9 * 9; i++) {
        KnightPath path = {.trip = corners(n), .leap = {i / 9, i % 9}};
        int moves = 0;
        assert_true(knight_cross(n, path.leap, &moves));
        assert_int_equal(corner_path_find(&path), moves != GRID_UNREACHED);
        if (moves != GRID_UNREACHED)
            assert_legal_path(n, path.leap, path.squares, moves, path.trip.from, path.trip.to);
        knight_path_free(&path);
    }
}

TEST(a_path_can_be_much_longer_than_the_board) {
    KnightPath path;
    assert_true(knight_path(corners(41), (Leap){12, 29}, &path));
    assert_int_equal(path.moves, 288);
    knight_path_free(&path);
}

typedef struct {
    int latest, stop_at;
    bool wrong;
} Progress;

/* It may run on any thread, where a test must not fail. */
static bool check_progress(void *context, int done, int total) {
    Progress *const progress = context;
    progress->wrong |= total != 100 * 99 / 2 || done <= progress->latest || done > total;
    progress->latest = done;
    return done >= progress->stop_at;
}

TEST(progress_rises_to_the_number_of_pairs_unless_it_says_stop) {
    for (int jobs = 1; jobs <= 4; jobs++) {
        const Workers workers = {jobs, platform_run_threads, platform_lock};
        Progress progress = {.stop_at = INT_MAX};
        KnightTable table;
        assert_true(
            knight_table(corners(100), workers, (Observer){check_progress, &progress}, &table));
        knight_table_free(&table);
        assert_false(progress.wrong);
        assert_int_equal(progress.latest, 100 * 99 / 2);

        progress = (Progress){.stop_at = 1000};
        assert_false(
            knight_table(corners(100), workers, (Observer){check_progress, &progress}, &table));
        assert_between(progress.latest, 1000, 1600); /* at most one band of 6 rows later */
    }
}

static int workers_run, workers_starved;

static int bands_seen;

static bool count_band(void *context, int done, int total) {
    (void)context, (void)done, (void)total;
    bands_seen++;
    return false;
}

/* The second half of the rows takes hardly any time. */
TEST(many_workers_get_several_bands_each_of_the_first_half) {
    const Workers workers = {32, platform_run_threads, platform_lock};
    KnightTable table;
    assert_true(knight_table(corners(300), workers, (Observer){count_band, NULL}, &table));
    knight_table_free(&table);
    assert_true(bands_seen / 2 >= 4 * workers.count);
}

/* Workers that take turns, of which the first few get no memory. */
static void run_in_turn(int count, void (*work)(void *context), void *context) {
    for (workers_run = 0; workers_run < count; workers_run++) {
        fail_allocation_after(workers_run < workers_starved ? workers_run : -1);
        work(context);
        assert_int_equal(fail_allocation_after(-1), workers_run < workers_starved);
    }
}

TEST(a_worker_without_memory_is_no_error_and_a_small_table_needs_none) {
    const Workers workers = {3, run_in_turn, platform_lock};
    KnightTable alone, shared;
    assert_true(knight_table(corners(KNIGHT_JUDGE_MAX_SIZE), workers, (Observer){0}, &alone));
    assert_int_equal(workers_run, 0);
    knight_table_free(&alone);

    assert_true(knight_table(corners(80), (Workers){0}, (Observer){0}, &alone));
    for (workers_starved = 0; workers_starved <= workers.count; workers_starved++) {
        assert_true(knight_table(corners(80), workers, (Observer){0}, &shared));
        assert_int_equal(workers_run, 3);
        assert_memory_equal(shared.counts.values, alone.counts.values, sizeof(int) * 80 * 80);
        knight_table_free(&shared);
    }
    knight_table_free(&alone);
}

static void assert_crosses_as_searched(int size, Leap leap) {
    int moves = 0;
    assert_true(knight_cross(size, leap, &moves));
    assert_int_equal(moves, oracle_knight(knight_corner_trip(size), leap));
}

TEST(one_knight_crosses_as_the_search_does) {
    for (int size = 1; size <= 14; size++) {
        for (int i = 1; i < 17 * 17; i++)
            assert_crosses_as_searched(size, (Leap){i / 17, i % 17});
    }
    assert_crosses_as_searched(9, (Leap){KNIGHT_MAX_LEAP, KNIGHT_MAX_LEAP - 1});
}

TEST(also_past_the_largest_table_in_each_case_of_the_method) {
    const struct {
        int size;
        Leap leap;
    } cases[] = {{2401, {480, 360}},                         /* a common divisor */
                 {2002, {0, 667}},                           /* a straight knight */
                 {2002, {1501, 1700}},                       /* two long ones */
                 {2002, {1000, 1003}}, {5000, {1059, 3940}}, /* no spare length */
                 {5000, {2477, 2486}},                       /* cells */
                 {5000, {21, 4969}},                         /* cells with long corridors */
                 {2002, {415, 1186}},                        /* ladders */
                 {2002, {17, 40}}};                          /* a walk */
    for (int i = 0; i < COUNT(cases); i++)
        assert_crosses_as_searched(cases[i].size, cases[i].leap);
    for (int i = 4; i < COUNT(cases); i++)
        assert_true(shortcut_leaps(NULL, cases[i].size - 1, cases[i].leap) > 0);
}

TEST(without_memory_for_its_cells_a_knight_is_searched) {
    for (int successes = 2;; successes++) { /* the first two are the search's */
        int moves = 0;
        fail_allocation_after(successes);
        assert_true(knight_cross(15, (Leap){5, 8}, &moves));
        assert_int_equal(moves, 12);
        if (!fail_allocation_after(-1))
            break;
    }
}

int main(void) {
    return run_suite(NULL, NULL);
}
