#include "support/testing.h"

#include <unistd.h>

#define MAX_SECONDS 300 /* for one test, many times what any needs; then SIGALRM ends the suite */
#define MAX_LINES 1000  /* in a suite's file */

static struct CMUnitTest by_line[MAX_LINES];

static int start_alarm(void **state) {
    (void)state;
    alarm(MAX_SECONDS);
    return 0;
}

void add_test(struct CMUnitTest test, int line) {
    if (line >= MAX_LINES)
        abort();
    by_line[line] = test;
    by_line[line].setup_func = start_alarm;
}

int run_suite(CMFixtureFunction set_up, CMFixtureFunction tear_down) {
    static struct CMUnitTest tests[MAX_LINES];
    const char *const only = getenv("ONLY");
    size_t count = 0;
    for (int line = 0; line < MAX_LINES; line++) {
        const char *const name = by_line[line].name;
        if (name != NULL && (only == NULL || strcmp(name, only) == 0))
            tests[count++] = by_line[line];
    }
    return _cmocka_run_group_tests("tests", tests, count, set_up, tear_down);
}

void skip_because(const char *reason) {
    print_message("[  REASON  ] %s\n", reason);
    skip();
}

void check_between(long value, long least, long most, const char *file, int line) {
    if (value < least || value > most)
        fail_msg("%s:%d: %ld is not from %ld to %ld", file, line, value, least, most);
}

void assert_lacks(const char *text, const char *part) {
    if (strstr(text, part) != NULL)
        fail_msg("expected no \"%s\" in \"%.2000s\"", part, text);
}

void assert_contains(const char *text, const char *part) {
    if (strstr(text, part) == NULL)
        fail_msg("expected \"%s\" in \"%.2000s\"", part, text);
}

void assert_legal_path(int size, Leap leap, const Square *path, int moves, Square from, Square to) {
    assert_true(grid_same(path[0], from));
    assert_true(grid_same(path[moves], to));
    for (int i = 1; i <= moves; i++) {
        const int rows = abs(path[i].row - path[i - 1].row);
        const int cols = abs(path[i].col - path[i - 1].col);
        assert_true((rows == leap.a && cols == leap.b) || (rows == leap.b && cols == leap.a));
        assert_between(path[i].row, 0, size - 1);
        assert_between(path[i].col, 0, size - 1);
    }
}

void assert_legal_route(const BishopBoard *board, const BishopRoute *route) {
    Enemies left = *bishop_reachable(board);
    assert_true(route->capturable);
    assert_int_equal(route->capture_count, left.count);
    assert_int_equal(route->time, left.count == 0 ? 0 : route->capture_times[left.count - 1]);
    assert_legal_path(board->size, (Leap){1, 1}, route->path, route->time, board->bishop,
                      route->path[route->time]);
    int captured = 0;
    for (int second = 1; second <= route->time; second++) {
        for (int i = 0; i < left.count; i++) {
            if (grid_same(left.squares[i], route->path[second])) {
                assert_int_equal(route->capture_times[captured++], second);
                left.squares[i] = left.squares[--left.count];
            }
        }
    }
    assert_int_equal(left.count, 0);
}
