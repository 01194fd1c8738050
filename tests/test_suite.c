/* The designed set, and the shrinking of boards. */
#include "support/oracle.h"
#include "support/shell.h"
#include "testset/generate.h"
#include "testset/shrink.h"
#include "testset/suite.h"

#define FRESH "rm -rf set; mkdir set; "
#define BISHOP_SET FRESH "solver bishop --suite set --quiet; "

TEST(the_boards_are_few_and_small_first_and_rightly_answered) {
    static SuiteCase test;
    BishopBoard board;
    int count = 0, slow = 0, size = 0;
    for (; suite_board(count, &board) != NULL; count++) {
        assert_in_range(board.size, size, BISHOP_JUDGE_MAX_SIZE);
        size = board.size;
        char answer[40] = "Shorei\n";
        if (bishop_unreachable(&board)->count == 0) {
            snprintf(answer, sizeof answer, "Undertaker\n%d\n", oracle_subsets(&board));
            slow += bishop_enemy_count(&board) >= 9;
        }
        assert_int_equal(suite_bishop_case(count, &test), SUITE_CASE);
        assert_string_equal(test.answer.bytes, answer);
    }
    assert_in_range(count, 100, 150);
    assert_in_range(slow, 10, 25);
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
        assert_contains(got.err, i == 0 ? "21 cases: every input that the judge" : "holds the");
    }
    expect("solver bishop --strict set/*.in | cmp - want", 0, "", "");
    expect(FRESH "solver knight --suite set --quiet; cat set/*.in | xargs", 0,
           "5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25\n", "");
}

TEST(nothing_is_overwritten) {
    expect("solver bishop --suite nowhere", 1, "", "nowhere: no such folder");
    expect(": >plain; solver bishop --suite plain", 1, "", "cannot open");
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

/* Each mistake of flawed.c, with the numbers that it is tried with. */
static const char *const mistakes[][2] = {
    {"corner-unread", "0 1 2 3"},
    {"far-corner-unread", "0 1 2 3"},
    {"rows-read", "10 50 64 99"},
    {"columns-read", "10 50 64 99"},
    {"enemies-read", "8 9"},
    {"line-buffer", "128 198"},
    {"one-a-diagonal", "0"},
    {"one-a-row", "0"},
    {"one-a-column", "0"},
    {"row-ends-at-bishop", "0"},
    {"key-by", "10 99"},
    {"key-by-size-less-one", "0"},
    {"key-by-joined-digits", "0"},
    {"origin-means-missing", "0"},
    {"parity", "0"},
    {"unchecked", "1 2 3 4 5 6 7 8 9 10"},
    {"last-unchecked", "1 2 10"},
    {"unchecked-before-bishop", "0"},
    {"unchecked-in-line", "0 1"},
    {"unchecked-beyond", "1 50 98"},
    {"negative-remainder", "0"},
    {"negative-colour", "0"},
    {"colour-by-product", "0"},
    {"checked-in-pairs", "0"},
    {"colour-by-index", "0"},
    {"colour-assumed", "0 1"},
    {"both-gaps-even", "0"},
    {"enemies-compared", "0"},
    {"diagonals-only", "0"},
    {"strays-cancel", "0"},
    {"all-must-stray", "0"},
    {"empty-is-shorei", "1 2 100"},
    {"manhattan", "0"},
    {"half-manhattan", "0"},
    {"row-sign-lost", "0"},
    {"column-sign-lost", "0"},
    {"straight-leg-costs-more", "2 90"},
    {"rounded-euclid", "0"},
    {"sliding", "0"},
    {"longest-leg", "50 98"},
    {"edge-detour", "0 1 2 3"},
    {"order-by-manhattan", "0"},
    {"order-by-squares", "0"},
    {"few-nearest", "1 2 3 4 5 6 7 8"},
    {"few-nearest-later", "1 2 3 4 5 6"},
    {"nearest-at-start", "0"},
    {"never-back-up", "0 50"},
    {"nearest-or-farthest", "0"},
    {"neighbour-at-once", "0"},
    {"farthest-last", "0"},
    {"never-first", "1 2 3 4 5 6 7 8 9 10"},
    {"never-last", "1 2 3 4 5 6 7 8 9 10"},
    {"return", "0"},
    {"best-round-trip", "0"},
    {"free-start", "0"},
    {"memory-without-place", "0"},
    {"nearest", "0 1 2 3"},
    {"nearest-from", "8 9 10"},
    {"local-search", "1 2 3"},
    {"reading-order", "0"},
    {"insertion", "0"},
    {"shuffles", "100000"},
    {"beam", "2 10 100"},
    {"tree", "0"},
    {"first-order-skipped", "1 2 10"},
    {"last-order-skipped", "1 2 10"},
    {"pruned-at-two-a-capture", "0"},
    {"pruned-by-farthest-twice", "0"},
    {"line-span", "0 1 2 3"},
    {"line-nearest", "0 1 2 3"},
    {"line-from-one-end", "0 1 2 3 4 5 6 7"},
    {"empty", "0"},
    {"infinity", "100 200 400 435"},
    {"infinity-in-sizes", "2 3 4"},
    {"infinity-is-area", "0"},
    {"infinity-by-enemies", "0"},
    {"wraps-at", "128 256"},
};

TEST(the_set_catches_every_mistake) {
    expect(BISHOP_SET "cat set/*.in >all; flawed bishop <all >want; tr -d '\\r' <want >plain; "
                      "cat set/*.out | cmp - plain",
           0, "", "");
    int missed = 0;
    for (int i = 0; i < COUNT(mistakes); i++) {
        /* A crash would only cut the output short, which cmp does not call a difference. */
        const Outcome got = shell("for number in %s; do flawed %s $number <all | "
                                  "LC_ALL=C cmp - want | grep -q differ || echo $number; done",
                                  mistakes[i][1], mistakes[i][0]);
        if (*got.out != '\0') {
            print_error("%s passes with %s", mistakes[i][0], got.out);
            missed++;
        }
    }
    assert_int_equal(missed, 0);
}

TEST(a_series_rises_in_size_and_depends_on_its_seed) {
    BishopBoard board, other;
    int size = 0, alike = 0;
    for (int i = 0; i < 60; i++) {
        generate_series_board(1, i, 60, &board);
        generate_series_board(2, i, 60, &other);
        assert_in_range(board.size, size, BISHOP_JUDGE_MAX_SIZE);
        assert_in_range(bishop_enemy_count(&board), 4, BISHOP_JUDGE_MAX_ENEMIES);
        size = board.size;
        alike += memcmp(&board, &other, sizeof board) == 0;
    }
    assert_int_equal(size, BISHOP_JUDGE_MAX_SIZE);
    assert_int_equal(alike, 0);
}

/* Stands for a solution that is wrong if the time is no multiple of 7, with three enemies. */
static bool fails(const BishopBoard *board) {
    return bishop_enemy_count(board) >= 3 && bishop_unreachable(board)->count == 0 &&
           oracle_subsets(board) % 7 != 0;
}

TEST(shrinking_ends_on_a_small_board) {
    int shrunk = 0;
    for (uint64_t seed = 0; seed < 30; seed++) {
        BishopBoard board, variant;
        generate_board((Recipe){seed, 100, 8}, &board);
        if (!fails(&board))
            continue;
        for (int index = 0; shrink_board(&board, index, &variant); index++) {
            assert_in_range(index, 0, 1000);
            assert_true(grid_contains(variant.size, variant.bishop));
            if (fails(&variant)) {
                board = variant;
                index = -1;
            }
        }
        assert_int_equal(bishop_enemy_count(&board), 3);
        assert_in_range(board.size, 3, 4);
        shrunk++;
    }
    assert_true(shrunk > 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_boards_are_few_and_small_first_and_rightly_answered),
        cmocka_unit_test(the_files_are_strict_and_distinct_and_hold_the_answers),
        cmocka_unit_test(nothing_is_overwritten),
        cmocka_unit_test(the_set_catches_every_mistake),
        cmocka_unit_test(a_series_rises_in_size_and_depends_on_its_seed),
        cmocka_unit_test(shrinking_ends_on_a_small_board),
    };
    return cmocka_run_group_tests(tests, shell_enter, shell_leave);
}
