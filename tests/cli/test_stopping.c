/* Time limits, Ctrl-C and progress reports. */
#include <signal.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base.h"
#include "base/text.h"
#include "bishop.h"
#include "cli/options.h"
#include "cli/progress.h"
#include "input/cases.h"
#include "input/fields.h"
#include "platform.h"
#include "puzzle/mode.h"
#include "support/shell.h"

#define HARD "export TEST_CLOCK=steps; solver bishop --generate 1 --size 300 --enemies 1000 >hard; "
#define EASY "\"$ROOT/examples/bishop/three-enemies.in\""

static bool stop_at_call(void *calls_left, int low, int high) {
    (void)low, (void)high;
    return --*(int *)calls_left <= 0;
}

/* Fills in the bound and the time that the search of HARD has at that call of its observer. */
static const char *stopped_at_call(int call, const char *format) {
    static BishopBoard board;
    static char text[200];
    BishopRoute route;
    Reader input;
    expect(HARD ":", 0, "", "");
    FILE *const file = fopen("hard", "rb");
    fields_init(&input, file, false);
    assert_true(cases_read_bishop(&input, &board));
    fclose(file);
    bishop_solve(&board, (Observer){stop_at_call, &call}, &route);
    assert_legal_route(&board, &route);
    assert_between(route.lower_bound, 1000, route.time - 1);
    snprintf(text, sizeof text, format, route.lower_bound, route.time);
    bishop_route_free(&route);
    return text;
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
    assert_string_equal(reports(&(Options){.mode = MODE_BISHOP, .time_limit = 35}, &stopped_at),
                        "solver: 3 s: best route 9, lower bound 7\n"
                        "solver: 30 s: best route 9, lower bound 7\n");
    assert_int_equal(stopped_at, 40);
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
    expect(HARD "solver bishop --time-limit .0095 hard " EASY, 3,
           stopped_at_call(10, "Undertaker\nbetween %d and %d\nUndertaker\n6\n"), "");
    expect("solver bishop --time-limit 1e-9 " EASY, 0, "Undertaker\n6\n", "");
    expect("solver bishop --time-limit 1E-1 --time-limit 1e+1 " EASY, 0, "Undertaker\n6\n", "");
}

TEST(after_a_signal_it_is_not) {
    /* The first report shows that the search is under way. The answer is at least as good. */
    const Outcome got = shell(HARD "mkfifo reports; solver bishop hard " EASY " >out 2>reports & "
                                   "exec 3<reports; read -r line <&3; kill -TERM $!; wait $!; "
                                   "echo $?; echo $line; cat out");
    int first_low = 0, first_high = 0, low = 0, high = 0, length = 0;
    assert_int_equal(sscanf(got.out,
                            "3\nsolver: 2 s: best route %d, lower bound %d\n"
                            "Undertaker\nbetween %d and %d\n%n",
                            &first_high, &first_low, &low, &high, &length),
                     4);
    assert_int_equal(length, strlen(got.out));
    assert_between(low, first_low, high - 1);
    assert_between(high, low + 1, first_high);
}

TEST(every_format_marks_an_unproved_route) {
    const char *const cases[][2] = {
        {"explain", "This route is unproved: the least time is between %d and %d.\n"},
        {"json", "\"time\":%2$d,\"lower_bound\":%1$d,\"optimal\":false"},
        {"svg", "unproved: between %d and %d seconds"}};
    for (int i = 0; i < COUNT(cases); i++) {
        const char *const text = stopped_at_call(10, cases[i][1]);
        assert_says(shell(HARD "solver bishop hard --time-limit 0.0095 --format %s", cases[i][0]),
                    3, text);
    }
}

int main(void) {
    return run_suite(shell_enter, shell_leave);
}
