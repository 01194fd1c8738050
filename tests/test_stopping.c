/* Time limits, Ctrl-C and progress reports. */
#include <signal.h>

#include "cli/progress.h"
#include "support/shell.h"

#define HARD "solver bishop --generate 1 --size 300 --enemies 1000 >hard; "
#define EASY "\"$ROOT/examples/bishop/three-enemies.in\""
#define NO_NUMBERS "sed 's/[0-9][0-9][0-9][0-9]*/N/g'"

/* What is reported after 3, 4, 30 and 40 seconds, on a clock that the test moves. */
static const char *reports(const Options *options, int *stopped_at) {
    static char text[1000];
    text[0] = '\0';
    Progress progress = {.options = options, .err = fmemopen(text, sizeof text, "w")};
    const Observer observer = progress_begin(&progress);
    const int times[] = {3, 4, 30, 40};
    *stopped_at = 0;
    for (int i = 0; i < COUNT(times) && *stopped_at == 0; i++) {
        timespec_get(&progress.began, TIME_UTC);
        progress.began.tv_sec -= times[i];
        *stopped_at = observer_says_stop(observer, 7, 9) ? times[i] : 0;
    }
    progress_end(&progress);
    fclose(progress.err);
    return text;
}

TEST(reports_come_at_growing_intervals) {
    int stopped_at = 0;
    assert_string_equal(reports(&(Options){.mode = MODE_KNIGHT}, &stopped_at),
                        "solver: 3 s: 7 of 9 pairs done\nsolver: 30 s: 7 of 9 pairs done\n");
    assert_string_equal(reports(&(Options){.mode = MODE_BISHOP}, &stopped_at),
                        "solver: 3 s: best route 9, lower bound 7\n"
                        "solver: Ctrl-C or --time-limit SECONDS stops with the best route so far\n"
                        "solver: 30 s: best route 9, lower bound 7\n");
    assert_int_equal(stopped_at, 0);
    const Options limited = {.mode = MODE_BISHOP, .quiet = true, .time_limit = 29.5};
    assert_string_equal(reports(&limited, &stopped_at), "");
    assert_int_equal(stopped_at, 30);
}

TEST(ctrl_c_is_caught_only_while_searching) {
    const Options options = {.mode = MODE_BISHOP};
    Progress progress = {.options = &options, .err = stderr};
    signal(SIGINT, SIG_DFL);
    progress_begin(&progress);
    progress_end(&progress);
    assert_true(signal(SIGINT, SIG_DFL) == SIG_DFL);

    const Observer observer = progress_begin(&progress);
    assert_false(observer_says_stop(observer, 1, 2));
    raise(SIGINT);
    raise(SIGINT);
    assert_true(observer_says_stop(observer, 1, 2));
    progress_end(&progress);
    assert_true(progress.interrupted);
    signal(SIGINT, SIG_DFL);
}

TEST(after_a_time_limit_the_next_board_is_read) {
    expect(HARD "solver bishop --quiet --time-limit .01 hard " EASY " >out; echo $?; " NO_NUMBERS
                " out",
           0, "3\nUndertaker\nbetween N and N\nUndertaker\n6\n", "");
    expect("solver bishop --time-limit 1e-9 " EASY, 0, "Undertaker\n6\n", "");
}

TEST(after_ctrl_c_it_is_not) {
    /* The first report shows that the search is under way. */
    expect(HARD "mkfifo reports; solver bishop hard " EASY " >out 2>reports & exec 3<reports; "
                "read -r line <&3; kill -INT $!; wait $!; echo $?; " NO_NUMBERS " out",
           0, "3\nUndertaker\nbetween N and N\n", "");
}

TEST(every_format_marks_an_unproved_route) {
    const char *const cases[][2] = {{"explain", "This route is unproved"},
                                    {"json", "\"optimal\":false"},
                                    {"svg", "unproved: between"}};
    for (int i = 0; i < COUNT(cases); i++) {
        const Outcome got =
            shell(HARD "solver bishop hard --time-limit 0.01 --format %s", cases[i][0]);
        assert_int_equal(got.status, 3);
        assert_contains(got.out, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reports_come_at_growing_intervals),
        cmocka_unit_test(ctrl_c_is_caught_only_while_searching),
        cmocka_unit_test(after_a_time_limit_the_next_board_is_read),
        cmocka_unit_test(after_ctrl_c_it_is_not),
        cmocka_unit_test(every_format_marks_an_unproved_route),
    };
    return cmocka_run_group_tests(tests, shell_enter, shell_leave);
}
