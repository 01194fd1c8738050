/* Time limits, Ctrl-C and progress reports. */
#include <signal.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "cli/run.h"
#include "platform.h"
#include "support/shell.h"

#define HARD "solver bishop --generate 1 --size 300 --enemies 1000 >hard; "
#define EASY "\"$ROOT/examples/bishop/three-enemies.in\""

/* Checks for the status 3 and an unproved answer to HARD, and gives what follows. Each enemy takes
 * at least a second, and a route that sweeps the board in strips of 20 rows is not hard to beat. */
static const char *after_unproved(Outcome got) {
    const char *const start = "3\nUndertaker\nbetween ";
    assert_memory_equal(got.out, start, strlen(start));
    char *rest = NULL;
    const long low = strtol(got.out + strlen(start), &rest, 10);
    assert_memory_equal(rest, " and ", strlen(" and "));
    const long high = strtol(rest + strlen(" and "), &rest, 10);
    assert_between(low, 1000, high - 1);
    assert_between(high, low + 1, 15 * 300 + 1000 * 20);
    assert_string_equal(got.err, "");
    return rest;
}

/* What is reported after 3, 4, 30 and 40 seconds, on a clock that the test moves. */
static const char *reports(const Options *options, int *stopped_at) {
    static char text[1000];
    text[0] = '\0';
    Progress progress = {.options = options, .err = fmemopen(text, sizeof text, "w")};
    const Observer observer = progress_begin(&progress);
    const int times[] = {3, 4, 30, 40};
    *stopped_at = 0;
    for (int i = 0; i < COUNT(times) && *stopped_at == 0; i++) {
        progress.began = platform_seconds() - times[i];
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

static const Options bishop = {.mode = MODE_BISHOP};

TEST(signals_are_caught_only_while_searching) {
    const int numbers[] = {SIGINT, SIGTERM};
    for (int i = 0; i < COUNT(numbers); i++) {
        Progress progress = {.options = &bishop, .err = stderr};
        progress_begin(&progress);
        progress_end(&progress);
        assert_true(signal(numbers[i], SIG_DFL) == SIG_DFL);

        const Observer observer = progress_begin(&progress);
        assert_false(observer_says_stop(observer, 1, 2));
        raise(numbers[i]);
        assert_true(observer_says_stop(observer, 1, 2));
        progress_end(&progress);
        assert_true(progress.interrupted);

        /* The system must never reset the handler, not even for a moment. */
        struct sigaction action;
        sigaction(numbers[i], NULL, &action);
        assert_true(action.sa_handler != SIG_DFL);
        assert_int_equal((unsigned)action.sa_flags & (unsigned)SA_RESETHAND, 0);
        signal(SIGINT, SIG_DFL);
        signal(SIGTERM, SIG_DFL);
    }
}

TEST(an_ignored_signal_stays_ignored) {
    Progress progress = {.options = &bishop, .err = stderr};
    signal(SIGINT, SIG_IGN);
    const Observer observer = progress_begin(&progress);
    raise(SIGINT);
    assert_false(observer_says_stop(observer, 1, 2));
    progress_end(&progress);
    assert_true(signal(SIGINT, SIG_DFL) == SIG_IGN);
}

TEST(a_second_signal_does_not_cut_a_write_short) {
    enum { BYTES = 300000 }; /* more than a pipe holds */
    int ends[2], status = -1, count = 0;
    assert_int_equal(pipe(ends), 0);
    const pid_t child = fork();
    if (child == 0) {
        Progress progress = {.options = &bishop, .err = stderr};
        progress_begin(&progress);
        raise(SIGINT);
        progress_end(&progress);
        FILE *const out = fdopen(ends[1], "w");
        for (int i = 0; i < BYTES; i++)
            putc('x', out);
        _exit(text_flush(out, stderr) ? 0 : 1);
    }
    close(ends[1]);
    FILE *const in = fdopen(ends[0], "r");
    assert_int_equal(ungetc(getc(in), in), 'x');
    for (int i = 0; i < 10; i++) {
        nanosleep(&(struct timespec){.tv_nsec = 5000000}, NULL);
        kill(child, SIGINT);
    }
    while (getc(in) != EOF)
        count++;
    fclose(in);
    waitpid(child, &status, 0);
    assert_int_equal(status, 0);
    assert_int_equal(count, BYTES);
}

TEST(after_a_time_limit_the_next_board_is_read) {
    assert_string_equal(
        after_unproved(shell(HARD "solver bishop --quiet --time-limit .01 hard " EASY
                                  " >out; echo $?; cat out")),
        "\nUndertaker\n6\n");
    expect("solver bishop --time-limit 1e-9 " EASY, 0, "Undertaker\n6\n", "");
    expect("solver bishop --time-limit 1E-1 --time-limit 1e+1 " EASY, 0, "Undertaker\n6\n", "");
}

TEST(after_a_signal_it_is_not) {
    /* The first report shows that the search is under way. */
    assert_string_equal(
        after_unproved(shell(HARD "mkfifo reports; solver bishop hard " EASY
                                  " >out 2>reports & exec 3<reports; "
                                  "read -r line <&3; kill -TERM $!; wait $!; echo $?; cat out")),
        "\n");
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
    signal(SIGINT, SIG_DFL); /* a background job inherits it ignored */
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reports_come_at_growing_intervals),
        cmocka_unit_test(signals_are_caught_only_while_searching),
        cmocka_unit_test(an_ignored_signal_stays_ignored),
        cmocka_unit_test(a_second_signal_does_not_cut_a_write_short),
        cmocka_unit_test(after_a_time_limit_the_next_board_is_read),
        cmocka_unit_test(after_a_signal_it_is_not),
        cmocka_unit_test(every_format_marks_an_unproved_route),
    };
    return cmocka_run_group_tests(tests, shell_enter, shell_leave);
}
