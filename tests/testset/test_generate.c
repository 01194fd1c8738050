#include "bishop.h"
#include "format/format.h"
#include "grid.h"
#include "input/cases.h"
#include "input/fields.h"
#include "support/oracle.h"
#include "support/shell.h"
#include "testset/generate.h"

/* Generates a board, writes it and reads it back. */
static void round_trip(Recipe recipe, bool strict, BishopBoard *board) {
    FILE *const file = tmpfile();
    generate_board(recipe, board);
    format_board(file, board);
    rewind(file);
    Reader input;
    fields_init(&input, file, strict);
    assert_true(cases_read_bishop(&input, board));
    fclose(file);
}

static int nearest_first(const BishopBoard *board) {
    Enemies left = *bishop_reachable(board);
    int time = 0;
    for (Square here = board->bishop; left.count > 0;) {
        int next = 0;
        for (int i = 1; i < left.count; i++) {
            if (grid_chebyshev(here, left.squares[i]) < grid_chebyshev(here, left.squares[next]))
                next = i;
        }
        time += grid_chebyshev(here, left.squares[next]);
        here = left.squares[next];
        left.squares[next] = left.squares[--left.count];
    }
    return time;
}

TEST(a_few_hundred_seeds_are_strict_and_bring_the_hard_cases) {
    int counts[10] = {0}, capturable = 0;
    for (uint64_t seed = 1; seed <= 300; seed++) {
        BishopBoard board;
        round_trip((Recipe){seed, RECIPE_ANY, RECIPE_ANY}, true, &board);
        const int n = board.size, own = bishop_reachable(&board)->count;
        const int strays = bishop_unreachable(&board)->count;
        const bool kinds[COUNT(counts)] = {
            n == 1,
            n > 1 && own + strays == 0,
            n > 9 && board.bishop.row % (n - 1) == 0 && board.bishop.col % (n - 1) == 0,
            grid_colour(board.bishop) == 0,
            grid_colour(board.bishop) == 1,
            strays == 1 && own > 0,
            n > 2 && strays == 0 && own + 1 >= n * n / 2,
            n == BISHOP_JUDGE_MAX_SIZE,
            own == BISHOP_JUDGE_MAX_ENEMIES,
            strays == 0 && nearest_first(&board) > oracle_subsets(&board),
        };
        for (int i = 0; i < COUNT(counts); i++)
            counts[i] += kinds[i];
        capturable += strays == 0;
    }
    /* A seed keeps its board, so these are exact. */
    const int released[COUNT(counts)] = {8, 22, 25, 151, 149, 23, 19, 17, 70, 95};
    for (int i = 0; i < COUNT(counts); i++)
        assert_int_equal(counts[i], released[i]);
    assert_int_equal(capturable, 263);
}

TEST(size_and_enemies_are_kept) {
    BishopBoard board;
    for (int size = 1; size <= 7; size++) {
        for (int enemies = 0; enemies < size * size; enemies++) {
            round_trip((Recipe){(uint64_t)(size + enemies), size, enemies}, false, &board);
            assert_int_equal(board.size, size);
            assert_int_equal(bishop_enemy_count(&board), enemies);
        }
    }
    for (uint64_t seed = 0; seed < 10; seed++) {
        round_trip((Recipe){seed, RECIPE_ANY, BISHOP_MAX_ENEMIES}, false, &board);
        assert_int_equal(bishop_enemy_count(&board), BISHOP_MAX_ENEMIES);
    }
}

TEST(seeds_keep_their_boards) {
    expect("for seed in 0 1 2 3 4 5 6 7 8 9 18446744073709551615; do "
           "solver bishop --generate $seed; done | cksum",
           0, "1649659998 26473\n", "");
    expect("for seed in $(seq 12); do solver bishop --generate $seed --enemies 18 | head -n 1; "
           "done | xargs",
           0, "8 8 7 8 7 19 7 12 14 7 7 9\n", "");
    expect("for seed in $(seq 12); do for more in '--enemies 18' '--enemies 300' '--size 9' "
           "'--size 30 --enemies 50'; do solver bishop --generate $seed $more; done; done | cksum",
           0, "1127670277 41105\n", "");
}

int main(void) {
    return run_suite(shell_enter, shell_leave);
}
