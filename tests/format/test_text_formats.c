#include <ctype.h>

#include "bishop.h"
#include "format/format.h"
#include "grid.h"
#include "knight.h"
#include "support/oracle.h"
#include "support/shell.h"
#include "testset/generate.h"

#define EXAMPLE(name) "\"$ROOT/examples/bishop/" name ".in\""

/* These parse JSON of a known layout: each consumes what it expects or fails the test. */
static const char *json;

static void take(const char *literal) {
    if (strncmp(json, literal, strlen(literal)) != 0)
        fail_msg("expected %s at %.40s", literal, json);
    json += strlen(literal);
}

static int take_int(const char *before) {
    take(before);
    assert_true(isdigit((unsigned char)json[*json == '-']));
    char *end = NULL;
    const int value = (int)strtol(json, &end, 10);
    json = end;
    return value;
}

static Square take_square(const char *before) {
    take(before);
    const int row = take_int("[");
    const Square square = {row, take_int(",")};
    take("]");
    return square;
}

static int take_squares(const char *before, Square *squares, int room) {
    take(before);
    take("[");
    int count = 0;
    for (; *json != ']'; count++) {
        assert_true(count < room);
        squares[count] = take_square(count > 0 ? "," : "");
    }
    take("]");
    return count;
}

static void take_route(const BishopBoard *board) {
    Square captures[10], path[1000];
    BishopRoute route = {.capturable = true, .path = path};
    route.time = take_int(",\"verdict\":\"Undertaker\",\"time\":");
    assert_int_equal(route.time, oracle_subsets(board));
    assert_int_equal(take_int(",\"lower_bound\":"), route.time);
    const int count = take_squares(",\"optimal\":true,\"captures\":", captures, COUNT(captures));
    assert_int_equal(take_squares(",\"path\":", path, COUNT(path)), route.time + 1);
    for (int second = 1; second <= route.time && route.capture_count < count; second++) {
        if (grid_same(path[second], captures[route.capture_count]))
            route.capture_times[route.capture_count++] = second;
    }
    assert_legal_route(board, &route);
}

static void take_shorei(const BishopBoard *board) {
    Square squares[10];
    const int count = take_squares(",\"verdict\":\"Shorei\",\"unreachable\":", squares, 10);
    assert_int_equal(count, bishop_unreachable(board)->count);
    assert_int_equal(take_int(",\"unreachable_count\":"), count);
    for (int i = 0; i < count; i++)
        assert_int_not_equal(grid_colour(squares[i]), grid_colour(board->bishop));
}

TEST(bishop_json_replays_by_the_rules) {
    static BishopBoard boards[200];
    FILE *const file = fopen("boards", "wb");
    for (int i = 0; i < COUNT(boards); i++) {
        generate_board((Recipe){(uint64_t)i, RECIPE_ANY, RECIPE_ANY}, &boards[i]);
        format_board(file, &boards[i]);
    }
    fclose(file);
    json = shell("solver bishop boards --format json").out;
    for (int i = 0; i < COUNT(boards); i++) {
        assert_int_equal(take_int("{\"n\":"), boards[i].size);
        assert_true(grid_same(take_square(",\"start\":"), boards[i].bishop));
        if (bishop_unreachable(&boards[i])->count == 0)
            take_route(&boards[i]);
        else
            take_shorei(&boards[i]);
        take("}\n");
    }
    assert_string_equal(json, "");
}

TEST(knight_json_replays_by_the_rules) {
    json = shell("seq 3 60 | solver knight --move 2,5 --from 1,2 --format json").out;
    for (int n = 3; n <= 60; n++) {
        const Leap leap = {2, 5};
        Square path[100];
        assert_int_equal(take_int("{\"n\":"), n);
        const Trip trip = {n, {1, 2}, take_square(",\"move\":[2,5],\"from\":[1,2],\"to\":")};
        assert_true(grid_same(trip.to, (Square){n - 1, n - 1}));
        const int moves = take_int(",\"moves\":");
        assert_int_equal(moves, oracle_knight(trip, leap));
        assert_int_equal(take_squares(",\"path\":", path, COUNT(path)), moves + 1);
        if (moves >= 0)
            assert_legal_path(n, leap, path, moves, trip.from, trip.to);
        take("}\n");
    }
    expect("printf '1\\n3\\n' | solver knight --format json", 0,
           "{\"n\":1,\"from\":[0,0],\"to\":[0,0],\"moves\":[]}\n"
           "{\"n\":3,\"from\":[0,0],\"to\":[2,2],\"moves\":[[2,4],[4,1]]}\n",
           "");
}

#define CROWD                                                                                      \
    "(echo 50; echo 2 $(yes 1 | head -n 49); yes \"$(yes 1 | head -n 50 | xargs)\" | head -n 49)"

TEST(a_long_list_of_unreachable_enemies_is_capped_and_counted) {
    static Square squares[BISHOP_MAX_ENEMIES];
    json = shell(CROWD " | solver bishop --format json").out;
    take("{\"n\":50,\"start\":[0,0],\"verdict\":\"Shorei\"");
    assert_int_equal(take_squares(",\"unreachable\":", squares, COUNT(squares)), 1000);
    take(",\"unreachable_count\":1250}\n");
    assert_contains(shell(CROWD " | solver bishop --format explain").out, "and 250 more");
    assert_contains(shell(CROWD " | solver bishop --format svg").out, "first 1000");
}

TEST(explanations_show_steps_and_board) {
    const char *const cases[][2] = {
        {"knight 4", "a\\b  1  2  3\n  1  3  2  3\n  2  2 -1 -1\n  3  3 -1  1\n"},
        {"knight 3 --move 1,2 --to 0,2", "  1. 0,0 -> 2,1\n  2. 2,1 -> 0,2\n"},
        {"knight 3 --move 1,2 --to 0,2", "   0  1  2\n0 [0] 3 [2]\n1  3  .  1\n2  2 [1] 4\n"},
        {"knight 3 --move 1,2 --to 1,1", "only 8 squares"},
        {"knight 3 --move 1,2 --to 1,1", "1  3  X  1\n"},
        {"knight 3 --move 1,2 --map", "r\\c  0  1  2\n  0  0  3  2\n  1  3 -1  1\n"},
        {"knight 3 --move 1,4", "Every leap from the start leaves the board"},
        {"knight 8 --move 2,4 --to 3,6",
         "multiples of 2,\nbut the goal is 3 rows and 6 columns away"},
        {"knight 8 --move 1,2 --from 1,0 --to 2,2",
         "The (1,2)-knight needs 1 leap\nfrom 1,0 to 2,2 on the 8x8 board.\n"},
        {"knight 4 --from 0,1 --to 2,3", "from 0,1 to 2,3 on the 4x4 board\n"},
        {"knight 4 --move 1,2 --from 0,3 --map",
         "(1,2)-knight from 0,3\nto each square of the 4x4 board"},
        {"knight 8 --move 1,3 --to 0,1", "the other colour"},
        {"knight 8 --move 2,6 --to 0,2", "row + column by a multiple of 4"},
        {"knight 90 --move 1,2", "--format svg"},
        {"knight 90", "--format svg"},
        {"bishop " EXAMPLE("three-enemies"), "        2  3,3           2        3\n"},
        {"bishop " EXAMPLE("three-enemies"), "0  . . B . .\n1  . 1 . . .\n"},
        {"bishop " EXAMPLE("other-colour"),
         "at 0,0 on its own colour,\nand 1 enemy stands on the other:\n\n  1,2\n"},
        {"bishop " EXAMPLE("other-colour"), "0  B . . .\n1  . . X .\n2  . . o .\n"},
    };
    for (int i = 0; i < COUNT(cases); i++)
        assert_contains(shell("solver %s --format explain", cases[i][0]).out, cases[i][1]);
}

TEST(explanations_fit_80_columns) {
    const struct {
        const char *command;
        int status;
        const char *last_case;
    } cases[] = {
        {"seq 70 | solver knight", 0, "70x70"},
        {"seq 40 | solver knight --move 1,4", 0, "40x40"},
        {"seq 40 | solver knight --move 1,4 --map", 0, "40x40"},
        {"solver knight 1001 --move 100,201", 0, "1001x1001"},
        {"solver knight 1001 --from 1000,1000 --move 1000000000,1000000000", 0, "1001x1001"},
        {"solver knight 1001 --to 1,1 --move 1000000000,1000000000", 0, "1001x1001"},
        {"solver knight 1001 --from 1000,1000 --map --move 1000000000,1000000000", 0, "1001x1001"},
        {"for k in 10 1000; do solver bishop --generate 2 --size 1001 --enemies $k; done | "
         "TEST_CLOCK=steps solver bishop --time-limit 0.01",
         3, "captures 1000 enemies"},
        {"for n in $(seq 22 28); do solver bishop --generate $n --size $n --enemies $((n - 18)); "
         "done | solver bishop",
         0, "captures 10 enemies"}};
    for (int i = 0; i < COUNT(cases); i++) {
        assert_says(
            shell("%s --format explain >text; status=$?; cat text; exit $status", cases[i].command),
            cases[i].status, cases[i].last_case);
        expect("awk 'length > 80 || / $/' text", 0, "", "");
    }
}

TEST(one_knight_has_its_board_at_every_judge_size) {
    for (int n = KNIGHT_JUDGE_MIN_SIZE; n <= KNIGHT_JUDGE_MAX_SIZE; n++) {
        /* Every square once: the words of the board's rows, less each row's number. */
        const Outcome got =
            shell("solver knight %d --move 0,1 --format explain | tr '[]' '  ' | "
                  "awk '/^[ 0-9]?[0-9] / { for (i = 2; i <= NF; i++) sum += $i + 1 } "
                  "END { print sum }'",
                  n);
        assert_int_equal(strtol(got.out, NULL, 10), n * n * n);
    }
}

TEST(a_map_holds_the_plain_distance_of_every_square) {
    json = shell("seq 3 14 | solver knight --move 2,3 --from 1,2 --map --format json").out;
    for (int n = 3; n <= 14; n++) {
        assert_int_equal(take_int("{\"n\":"), n);
        take(",\"move\":[2,3],\"from\":[1,2],\"map\":[");
        for (int i = 0; i < n * n; i++) {
            const int leaps = take_int(i == 0 ? "[" : i % n == 0 ? "],[" : ",");
            assert_int_equal(leaps, oracle_knight((Trip){n, {1, 2}, {i / n, i % n}}, (Leap){2, 3}));
        }
        take("]]}\n");
    }
    expect("solver knight 3 --move 1,2 --from 0,1 --map", 0, "3 0 3\n2 -1 2\n1 4 1\n", "");
}

/* A route that has not been proved, as a format writes it: 0,1 to 1,2 to 2,3, and on to 3,2. */
static const char *unproved(const Format *format) {
    static char text[4000];
    Square path[] = {{0, 1}, {1, 2}, {2, 3}, {3, 2}};
    const BishopRoute route = {true, .time = 3, .lower_bound = 2, path, 2, {2, 3}};
    BishopBoard board = {.size = 4, .bishop = path[0]};
    bishop_add_enemy(&board, path[2]);
    bishop_add_enemy(&board, path[3]);
    FILE *const out = fmemopen(text, sizeof text, "w");
    format->route(out, &board, &route);
    fclose(out);
    return text;
}

TEST(every_format_gives_the_bound_and_then_the_time) {
    assert_string_equal(unproved(&format_judge), "Undertaker\nbetween 2 and 3\n");
    assert_string_equal(
        unproved(&format_json),
        "{\"n\":4,\"start\":[0,1],\"verdict\":\"Undertaker\",\"time\":3,\"lower_bound\":2,"
        "\"optimal\":false,\"captures\":[[2,3],[3,2]],\"path\":[[0,1],[1,2],[2,3],[3,2]]}\n");
    assert_contains(unproved(&format_svg), ">Undertaker, unproved: between 2 and 3 seconds<");
    assert_string_equal(unproved(&format_explain),
                        "Undertaker: the bishop at 0,1 captures 2 enemies in 3 seconds.\n"
                        "This route is unproved: the least time is between 2 and 3.\n\n"
                        "  capture  square      leg     time\n"
                        "        1  2,3           2        2\n"
                        "        2  3,2           1        3\n\n"
                        "A leg takes the larger of its row and column differences.\n\n"
                        "B the bishop, 1 2 ... the captures, * squares on the way:\n"
                        "   0 1 2 3\n0  . B . .\n1  . . * .\n2  . . . 1\n3  . . 2 .\n");
}

#define EXPLAIN_ROW(cells)                                                                         \
    "(set -- " cells "; echo $#; echo $*; for cell; do echo $* | tr 12 00; done | sed 1d) | "      \
    "solver bishop --format explain"

TEST(the_order_can_be_checked_by_hand) {
    const char *text = shell(EXPLAIN_ROW("0 0 0 0 0 0 1 0 0 0 2 0 1 $(yes 0 | head -n 15) 1")).out;
    assert_contains(text, "       B   1   2   3\n"
                          "   B   0   4   2  18\n"
                          "   1   4   0   6  22\n"
                          "   2   2   6   0  16\n"
                          "   3  18  22  16   0\n");
    assert_contains(text, "nearest enemy takes 30 seconds, and not 26.");
    assert_contains(shell(EXPLAIN_ROW("1 0 2 0 1 0 1")).out, "takes 8 to 10 seconds");

    text = shell(EXPLAIN_ROW("2 0 1 0 1 0 1")).out;
    assert_contains(text, "times between");
    assert_null(strstr(text, "nearest"));
    assert_null(strstr(shell(EXPLAIN_ROW("1 0 2 0 1")).out, "times between"));
}

int main(void) {
    return run_suite(shell_enter, shell_leave);
}
