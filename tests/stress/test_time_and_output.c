/* The limits of `solver stress` on time and output. A solution that waits here waits to be stopped.
 */
#include "base/text.h"
#include "bishop.h"
#include "puzzle/case.h"
#include "puzzle/mode.h"
#include "stress/plan/plan.h"
#include "stress/search/verdict.h"
#include "support/reports.h"
#include "testset/series.h"

TEST(a_command_gets_2_seconds_of_the_processor) {
    assert_passed(shell(STRESS "--cases 1 knight sh -c 'work 2000; flawed knight'"), 1);
    const Outcome got = shell(STRESS "--cases 3 knight sh -c 'work 2001; flawed knight'");
    assert_failed(got, VERDICT_TIME_OUT, 1);
    assert_first_line(got.out, "2 s");
}

/* A Python source has 10 s for n = 5. */
static Outcome run_twice(const char *first, const char *second, const char *words) {
    return shell(
        "echo 'if mkdir \"$SCRATCH/ran\" 2>&-; then %s; else %s; fi; flawed knight' >a.py; "
        "solver stress -q --jobs 1 --cases 1 knight %s; s=$?; rmdir ran; exit $s",
        first, second, words);
}

#define STOPPED "idle 40001; sleep 10"

TEST(a_busy_machine_makes_no_run_late) {
    const Outcome got = run_twice("work 2000; idle 38000; sleep 0.1", "exit 1", "a.py");
    assert_passed(got, 1);
    assert_line(got.out, "slowest", "2.000 s");
}

TEST(a_source_that_spins_only_now_and_then_fails) {
    Outcome got = run_twice("work 10001", "work 100", "a.py");
    assert_failed(got, VERDICT_TIME_OUT, 1);
    assert_first_line(got.out, "sometimes");
    assert_line(got.out, "10.00 s", "0.100 s");
    /* A busy machine gives it less time to spin in. */
    assert_failed(run_twice("work 5000; " STOPPED, "work 100", "a.py"), VERDICT_TIME_OUT, 1);
    assert_line(run_twice("work 10001", ":", "a.py a.py").out, "^a.py", "time-out", "sometimes");
}

TEST(any_other_late_run_is_in_the_first_line) {
    assert_doubted(run_twice("work 2001", ":", "sh a.py"), 1, "1 was late");
    assert_doubted(run_twice("work 10001", "work 2600", "a.py"), 1, "1 was late");
    assert_doubted(run_twice("work 4999; " STOPPED, ":", "a.py"), 1, "1 was late");
    assert_doubted(run_twice(STOPPED, ":", "a.py"), 1, "1 was late");
}

TEST(a_run_that_sleeps_past_the_limit_has_a_doubt_or_is_stopped) {
    assert_passed(run_twice("idle 10000", "exit 1", "a.py"), 1);
    Outcome got = run_twice("work 400; idle 9601", "exit 1", "a.py");
    assert_doubted(got, 1, "1 slept");
    assert_line(got.out, "slowest", "0.400 s");
    got = shell(STRESS
                "--cases 3 knight sh -c 'read n; idle $((n > 5 ? 2001 : 0)); solver knight $n'");
    assert_first_line(got.out, "case 2 slept", "2 s");
    got = run_twice(STOPPED, STOPPED, "a.py");
    assert_failed(got, VERDICT_TIME_OUT, 1);
    assert_line(got.out, "40.0 s", "clock", "0.00 s");
}

TEST(there_is_no_verdict_if_the_clock_stops_a_second_run_that_works) {
    const Outcome got = run_twice("work 10001", "work 9000; " STOPPED, "a.py");
    assert_int_equal(got.status, 2);
    assert_string_equal(got.out, "");
    assert_line(got.err, "case 1", "9.00 s", "too busy");
    assert_failed(run_twice("work 10001", "work 10001; " STOPPED, "a.py"), VERDICT_TIME_OUT, 1);
}

TEST(the_work_of_a_stopped_scripts_program_counts) {
    need("test -e /proc/thread-self/children");
    const Outcome got = run_twice("work 10001", "(sleep 10 & work 9000 $!); " STOPPED, "a.py");
    assert_int_equal(got.status, 2);
    assert_line(got.err, "9.00 s", "too busy");
}

#define SEES_WAITING "test -e /proc/thread-self/children"

/* By the real clock. It works for over a twentieth of its time, even if the machine is busy. */
static Outcome work_and_then(const char *ending) {
    write_five("a.c", "#include <time.h>\n#include <unistd.h>",
               phrase("while (clock() < CLOCKS_PER_SEC / 14) {} %s", ending).text);
    return shell("cc a.c -o works; export TEST_CLOCK=; " STRESS
                 "-q --cases 1 --timeout 0.3 knight ./works");
}

TEST(a_run_that_works_and_then_waits_for_ever_has_timed_out) {
    need(SEES_WAITING);
    const Outcome got = work_and_then("pause();");
    assert_failed(got, VERDICT_TIME_OUT, 1);
    assert_line(got.out, "saved as stress-failure.in");
}

TEST(one_that_works_and_then_sleeps_past_the_limit_has_a_doubt) {
    need(SEES_WAITING);
    assert_doubted(work_and_then("usleep(500000);"), 1, "1 slept");
}

/* Its clock runs on, but it gets no processor time. */
TEST(a_run_that_wants_the_processor_has_not_slept_however_little_it_gets) {
    need(SEES_WAITING);
    const char *const starved =
        "(i=0; while test $((i += 1)) -lt 9; do printf %%999s >>\"$TEST_CLOCK\"; j=0; "
        "while test $((j += 1)) -lt 9000; do :; done; done; %s); flawed knight";
    const char *const command =
        "export TEST_SEES_WAITING=1; " STRESS "-q --cases 1 --timeout 3 knight sh -c '%s'";
    assert_passed(shell(command, phrase(starved, ":").text), 1);
    const Outcome got = shell(
        command, phrase(starved, "printf %5000s >>\"$TEST_CLOCK\"; while :; do :; done").text);
    assert_int_equal(got.status, 2);
    assert_line(got.err, "0.00 s", "too busy");
    assert_lacks(got.err, "waited");
}

TEST(a_program_that_ignores_the_systems_signal_is_killed_a_second_later) {
    assert_says(shell(STRESS "--timeout 8 knight sh -c 'ulimit -H -t >&2; exit 1'"), 1,
                "\n    10\n");
    /* Its threads have used that time while the clock has hardly moved. */
    assert_failed(shell(FIVE "sh -c 'printf %%4000s >\"$TEST_CLOCK.work\"; kill -KILL $$'"),
                  VERDICT_TIME_OUT, 1);
}

TEST(the_system_stops_a_run_in_the_second_after_its_limit) {
    assert_says(shell(STRESS "--timeout 8 knight sh -c 'ulimit -S -t >&2; exit 1'"), 1,
                "\n    9\n");
}

TEST(the_second_run_has_nothing_beside_it) {
    /* The second run of n = 5 fails unless the run of n = 6 has been stopped. */
    assert_doubted(shell("mkfifo six; " STRESS "--cases 2 --jobs 2 knight sh -c 'read n; "
                         "test -e ran$n || { : >ran$n; case $n in 5) cat six >pid; idle 8001;; "
                         "6) echo $$ >six;; esac; exec sleep 10; }; "
                         "! kill -0 $(cat pid) 2>&- && solver knight $n'"),
                   2, "1 was late");
}

TEST(the_real_clock_stops_a_sleep_and_the_system_an_endless_loop) {
    assert_failed(shell("export TEST_CLOCK=; " STRESS "-q --cases 1 --timeout 0.2 knight sleep 10"),
                  VERDICT_TIME_OUT, 1);
    assert_failed(shell(STRESS "-q --cases 1 --timeout 0.05 knight sh -c 'while :; do :; done'"),
                  VERDICT_TIME_OUT, 1);
}

/* Too slow for ten enemies, unless the answer is Shorei. It logs each such run. */
#define SLOW_AT_TEN                                                                                \
    "rm -f slow; " STRESS "--cases 200 bishop sh -c '" COUNT_ENEMIES                               \
    "test $k -lt 10 || test $verdict = Shorei || { echo $k >>slow; work 2001; }; "

TEST(after_a_time_out_no_case_as_hard_is_run) {
    assert_failed(shell(SLOW_AT_TEN "exec flawed bishop'"), VERDICT_TIME_OUT, 33);
    expect("cat slow", 0, "10\n10\n", "");
}

TEST(a_time_out_comes_first_and_does_not_hide_a_wrong_answer) {
    const Outcome got = shell(SLOW_AT_TEN "exec flawed infinity 100'");
    assert_failed(got, VERDICT_TIME_OUT, 33);
    assert_line(got.out, "^Wrong", "case 121", "shrunk", "n = 63", "2");
    assert_line(got.out, "^Replay", "--input stress-failure-2.in ");
}

/* This is the deepest way through the stress test. */
TEST(a_stack_of_128_kb_is_enough_after_a_time_out) {
    const Outcome got = shell("ulimit -s 128; " SLOW_AT_TEN "exec flawed infinity 100'");
    assert_failed(got, VERDICT_TIME_OUT, 33);
    assert_line(got.out, "^Wrong", "case 121", "shrunk");
}

/* Those with up to 8 enemies, or with one on the other colour. */
static int count_quick_boards(void) {
    static Case test;
    int count = 0;
    for (int number = 1; number <= STRESS_LEAST_CASES; number++) {
        series_make(MODE_BISHOP, number, STRESS_USUAL_SEED, &test);
        if (bishop_enemy_count(&test.board) <= 8 || bishop_unreachable(&test.board)->count > 0)
            count++;
    }
    return count;
}

TEST(after_a_time_out_the_boards_go_from_the_fewest_enemies_up_to_a_slow_one) {
    /* Nine enemies take over a quarter of the limit. All the rest take far more than 15 s. */
    const Outcome got = shell("rm -f slow; " STRESS "bishop sh -c '" COUNT_ENEMIES
                              "flawed bishop; test $verdict = Shorei && exit; echo $k >>slow; "
                              "case $k in 10) work 2001;; 9) work 501;; *) work 500;; esac'");
    assert_failed(got, VERDICT_TIME_OUT, 33);
    assert_line(got.out, "up to 8 enemies");
    const long passed = strtol(strstr(got.out, "In all, ") + strlen("In all, "), NULL, 10);
    assert_between(passed, count_quick_boards(), STRESS_LEAST_CASES - 2);
    assert_line(got.out, "left out", phrase("%ld", STRESS_LEAST_CASES - 1 - passed).text);
    expect("sed '1,/^10$/d' slow | uniq | xargs", 0, "10 0 1 2 3 4 5 6 7 8 9\n", "");
}

TEST(no_claim_is_made_for_boards_with_up_to_0_enemies) {
    const char *const command = STRESS "--cases 30 bishop sh -c '" COUNT_ENEMIES
                                       "test $k -lt %d || work 2001; exec flawed bishop'";
    assert_lacks(shell(command, 1).out, "Every board");
    assert_line(shell(command, 2).out, "^Every board", "up to 1 enemy");
}

TEST(a_python_time_out_gives_the_command_for_pypy) {
    const char *const cases[][2] = {{"./python3 a.py", " knight pypy3 a.py\n"},
                                    {"./slow.py", " knight pypy3 ./slow.py\n"}};
    expect(
        "for f in python3 pypy3 slow.py; do printf '#!/bin/sh\\nwork 10001' >$f; chmod +x $f; done",
        0, "", "");
    for (int i = 0; i < COUNT(cases); i++) {
        const Outcome got = shell(STRESS "--jobs 1 knight %s", cases[i][0]);
        assert_failed(got, VERDICT_TIME_OUT, 1);
        assert_line(got.out, "HackerRank", "PyPy3");
        assert_contains(got.out, cases[i][1]);
    }
    assert_line(shell(STRESS "--cases 1 bishop ./python3 a.py").out, "Baekjoon", "PyPy3");
    assert_lacks(shell(STRESS "knight ./pypy3 a.py").out, "PyPy3");
}

/* With bishop, since a knight's table also looks at the clock, while the next run may move it. */
TEST(progress_is_reported_after_2_seconds_and_then_every_5) {
    const char *const command = STRESS "%s --cases 9 bishop sh -c 'work 1000; flawed bishop'";
    assert_string_equal(shell(command, "").err, "solver: case 2 of 9\nsolver: case 7 of 9\n");
    assert_string_equal(shell(command, "-q").err, "");
}

TEST(progress_gives_only_a_bound_if_the_clock_decides_on_the_random_boards) {
    assert_string_equal(shell(STRESS "bishop sh -c 'mkdir begun 2>&- && work 2000; exit 1'").err,
                        "solver: case 1 of at most 10000\n");
}

TEST(output_past_64_mb_stops_a_run_on_each_stream) {
    const char *const streams[] = {"", ">&2", ">\"$OUTPUT_PATH\""};
    for (int i = 0; i < COUNT(streams); i++) {
        assert_failed(shell(STRESS
                            "knight sh -c 'head -c 64000001 /dev/zero %s; sleep 10; : >survived'",
                            streams[i]),
                      VERDICT_ENDLESS, 1);
        assert_int_equal(shell("test -e survived").status, 1);
    }
    assert_passed(
        shell(STRESS "--cases 1 knight sh -c 'head -c 63999999 /dev/zero >&2; flawed knight'"), 1);
}

TEST(a_late_run_with_far_too_much_output_is_endless) {
    assert_failed(shell(STRESS "knight sh -c 'yes | head -c 200000; work 2001'"), VERDICT_ENDLESS,
                  1);
}

TEST(a_log_does_not_repeat_a_line_of_progress) {
    assert_string_equal(shell(STRESS "--timeout 60 --cases 1 bishop sh -c 'for i in 1 2 3; do work "
                                     "6000; sleep 0.05; done; flawed bishop'")
                            .err,
                        "solver: case 1 of 1\n");
}

TEST(the_easier_cases_are_named_only_if_there_were_some) {
    const char *const command =
        "printf '%s' >sizes; " STRESS
        "--input sizes knight sh -c 'read n; work $((n > 6 ? 2001 : 0)); solver knight $n'";
    assert_lacks(shell(command, "5\\n7\\n8").out, "easier");
    assert_line(shell(command, "5\\n7\\n8\\n6").out, "2 passed", "1");
}

TEST(of_several_late_cases_the_first_is_named) {
    assert_doubted(shell(STRESS "--cases 3 knight sh -c 'read n; test $n = 5 || ! mkdir late$n "
                                "2>&- || work 2001; solver knight $n'"),
                   3, "case 2 was late");
}

int main(void) {
    return run_suite(shell_enter_with_fake_python, shell_leave);
}
