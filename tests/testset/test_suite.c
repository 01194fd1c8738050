/* The designed set, and the shrinking of boards. */
#include "base.h"
#include "bishop.h"
#include "grid.h"
#include "puzzle/case.h"
#include "puzzle/mode.h"
#include "support/oracle.h"
#include "support/shell.h"
#include "testset/generate.h"
#include "testset/series.h"
#include "testset/shrink.h"

#define FRESH "rm -rf set; mkdir set; "
#define BISHOP_SET FRESH "solver bishop --suite set --quiet; "

enum { RELEASED_BOARDS = 159, SORTED_BOARDS = 144 };

TEST(the_boards_are_few_and_small_first_and_rightly_answered) {
    static Case test;
    const int count = series_designed_count(MODE_BISHOP);
    int slow = 0, size = 0;
    for (int number = 1; number <= count; number++) {
        series_make(MODE_BISHOP, number, 0, &test);
        assert_between(test.board.size, number <= SORTED_BOARDS ? size : 1, BISHOP_JUDGE_MAX_SIZE);
        size = test.board.size;
        assert_true(case_solve(&test, (Observer){0}));
        assert_int_equal(test.route.capturable, bishop_unreachable(&test.board)->count == 0);
        if (test.route.capturable) {
            assert_int_equal(test.route.time, oracle_subsets(&test.board));
            slow += bishop_enemy_count(&test.board) >= 9;
        }
        case_free(&test);
    }
    assert_between(count, RELEASED_BOARDS, SERIES_QUICK_CASES - 40);
    assert_between(slow, 10, 40);
}

TEST(released_cases_keep_their_names_and_contents) {
    expect(BISHOP_SET "cd set; cksum $(LC_ALL=C ls | head -n 318) | awk '{ print $1, $3 }' | cksum",
           0, "767940077 12460\n", "");
}

TEST(an_interrupted_suite_can_be_written_again) {
    expect(FRESH "(ulimit -f 4; solver bishop --suite set)", 1, "", "cannot write");
    expect("cat set/*.in | solver bishop >got; cat set/*.out | cmp - got", 0, "", "");
    /* This is what a kill leaves. */
    expect("echo 100 >set/144-long-route.in.part; solver bishop --suite set -q; ls -A set | grep "
           "-vcE '[.](in|out)$'",
           1, "0\n", "");
}

TEST(the_files_are_strict_and_distinct_and_hold_the_answers) {
    const char *const modes[] = {"knight", "bishop"};
    for (int i = 0; i < COUNT(modes); i++) {
        const Outcome got = shell(FRESH "solver %s --suite set && cat set/*.out >want && "
                                        "cat set/*.in | solver %s | cmp - want && "
                                        "for f in set/*.in; do cksum <$f; done | sort | uniq -d",
                                  modes[i], modes[i]);
        assert_int_equal(got.status, 0);
        assert_string_equal(got.out, "");
        assert_contains(got.err, i == 0 ? "set: we wrote 21 cases: every input that the judge"
                                        : "wrote 178 cases");
    }
    expect("solver bishop --strict set/*.in | cmp - want", 0, "", " inputs are valid");
    expect(FRESH "solver knight --suite set --quiet; cat set/*.in | xargs", 0,
           "5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25\n", "");
}

TEST(the_note_counts_only_the_files_that_we_wrote) {
    expect(BISHOP_SET "solver knight --suite set", 0, "", "we wrote 21 cases");
    expect("rm set/00[12]-size-*.out; solver knight --suite set", 0, "",
           "set: we wrote 2 of the 42 files of our 21 cases; the rest were already there\n");
}

TEST(a_missing_folder_is_made) {
    expect("umask 022; solver knight -q --suite new/set/ && ls new/set | wc -l | xargs && ls -ld "
           "new/set | cut -c 1-10",
           0, "42\ndrwxr-xr-x\n", "");
    expect(": >file; solver knight --suite file/set", 1, "",
           "file/set: cannot create: Not a directory");
}

TEST(nothing_is_overwritten) {
    expect(": >plain; solver bishop --suite plain", 1, "", "cannot write: Not a directory");
    expect(FRESH "solver knight --suite set --quiet && solver knight --suite set --quiet", 0, "",
           "");
    const char *const contents[] = {"", "25", "25\\n\\n", "24\\n"};
    for (int i = 0; i < COUNT(contents); i++) {
        const Outcome got = shell(FRESH "printf '%s' >set/021-size-25.in; "
                                        "solver knight --suite set; echo $?; ls set",
                                  contents[i]);
        assert_string_equal(got.out, "1\n021-size-25.in\n");
        assert_contains(got.err, "021-size-25.in: exists with other content");
    }
}

/* The direction in which all pieces line up, as an index; or else 4. */
static int line_of(const BishopBoard *board) {
    bool shared[5] = {true, true, true, true, true};
    for (int i = 0; i < bishop_enemy_count(board); i++) {
        const int down = bishop_enemy(board, i).row - board->bishop.row;
        const int across = bishop_enemy(board, i).col - board->bishop.col;
        const int offsets[4] = {down, across, down - across, down + across};
        for (int k = 0; k < 4; k++)
            shared[k] = shared[k] && offsets[k] == 0;
    }
    int line = 0;
    while (!shared[line])
        line++;
    return line;
}

TEST(a_series_mixes_its_boards_and_depends_on_its_seed) {
    BishopBoard board, other;
    int early_full = 0, full = 0, small = 0, alike = 0,
        lines[5][BISHOP_JUDGE_MAX_ENEMIES + 1] = {{0}};
    for (int number = 1; number <= 10000; number++) {
        generate_series_board(1, number, &board);
        generate_series_board(2, number, &other);
        const int enemies = bishop_enemy_count(&board);
        assert_between(board.size, 5, BISHOP_JUDGE_MAX_SIZE);
        assert_between(enemies, 2, BISHOP_JUDGE_MAX_ENEMIES);
        early_full += enemies >= 9 && number <= SERIES_QUICK_CASES;
        full += enemies == BISHOP_JUDGE_MAX_ENEMIES;
        small += board.size <= 9 && enemies >= 4 && enemies <= 5;
        lines[line_of(&board)][enemies]++;
        alike += memcmp(&board, &other, sizeof board) == 0;
    }
    assert_between(early_full, 1, 20);
    assert_between(full, 2000, 3000);
    assert_between(small, 2000, 3000);
    assert_int_equal(alike, 0);
    for (int i = 0; i < 4 * 9; i++)
        assert_true(lines[i % 4][2 + i / 4] > 0);
}

/* Stands for a solution that is wrong if the time is no multiple of 7, with three enemies. */
static bool fails(const BishopBoard *board) {
    return bishop_enemy_count(board) >= 3 && bishop_unreachable(board)->count == 0 &&
           oracle_subsets(board) % 7 != 0;
}

static VariantResult keep_if_it_fails(void *smallest, const BishopBoard *variant) {
    assert_true(grid_contains(variant->size, variant->bishop));
    if (!fails(variant))
        return VARIANT_PASSES;
    *(BishopBoard *)smallest = *variant;
    return VARIANT_FAILS;
}

static VariantResult give_up(void *calls, const BishopBoard *variant) {
    (void)variant;
    ++*(int *)calls;
    return VARIANT_UNTRIED;
}

TEST(shrinking_ends_on_a_small_board) {
    int shrunk = 0;
    for (uint64_t seed = 0; seed < 30; seed++) {
        BishopBoard board;
        generate_board((Recipe){seed, 100, 8}, &board);
        if (!fails(&board))
            continue;
        int calls = 0;
        assert_false(shrink_board(&board, give_up, &calls));
        assert_int_equal(calls, 1);
        assert_true(shrink_board(&board, keep_if_it_fails, &board));
        assert_int_equal(bishop_enemy_count(&board), 3);
        assert_between(board.size, 3, 4);
        shrunk++;
    }
    assert_true(shrunk > 10);
}

int main(void) {
    return run_suite(shell_enter, shell_leave);
}
