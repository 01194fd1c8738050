/* examples/stress.sh against the solutions of flawed.c. */
#include "support/shell.h"

#define SCRIPT "\"$ROOT/examples/stress.sh\" "
#define STRESS "rm -f stress-failure*; sh " SCRIPT

static void assert_passes(Outcome got, const char *summary) {
    assert_contains(got.out, summary);
    assert_int_equal(got.status, 0);
}

static void assert_fails(Outcome got, const char *part) {
    assert_contains(got.out, part);
    assert_int_equal(got.status, 1);
}

TEST(right_solutions_pass) {
    assert_passes(shell(STRESS "bishop flawed bishop"), "All 200 cases passed.\n");
    assert_passes(shell(STRESS "knight flawed knight"),
                  "All 21 cases passed.\nYour solution is right on every input");
    const Outcome got =
        shell("mkdir -p tmp; export TMPDIR=tmp; " STRESS "knight --cases=2 sh -c "
              "'cd /; flawed knight >\"$OUTPUT_PATH\"; echo debugging' && rmdir tmp");
    assert_passes(got, "All 2 cases passed.\n");
    assert_null(strstr(got.out, "every input"));
}

TEST(the_seed_changes_the_random_boards_alone) {
    expect("for seed in 1 2; do " STRESS "--seed $seed --cases 152 bishop sh -c "
           "'cat >in; cksum <in >>sums; flawed bishop <in' >/dev/null 2>&1; done; "
           "mkdir set; solver bishop --suite set --quiet; "
           "echo $(($(sort -u sums | wc -l) + $(ls set/*.in | wc -l)))",
           0, "304\n", "");
}

TEST(bishop_mistakes_are_caught_and_shrunk) {
    const struct {
        const char *mistake;
        int most_enemies, largest_size;
    } cases[] = {{"nearest", 3, 7},    {"manhattan", 1, 2},       {"empty", 0, 1},
                 {"key-by 10", 2, 12}, {"longest-leg 14", 2, 16}, {"few-nearest 3", 6, 25}};
    for (int i = 0; i < COUNT(cases); i++) {
        const Outcome got = shell(STRESS "bishop flawed %s", cases[i].mistake);
        assert_fails(got, "Wrong answer on case");
        assert_contains(got.out, "Your answer:\n    Undertaker\n");
        assert_contains(got.out, "Right answer:\n");
        assert_contains(got.out, "B the bishop");
        assert_contains(got.out, "\nReplay: flawed ");

        const char *const enemies = shell("sed 1d stress-failure.in | tr -cd 1").out;
        assert_in_range(strlen(enemies), 0, cases[i].most_enemies);
        assert_in_range(strtol(shell("cat stress-failure.in").out, NULL, 10), 1,
                        cases[i].largest_size);
        assert_int_equal(shell("test \"$(flawed %s <stress-failure.in)\" != "
                               "\"$(flawed bishop <stress-failure.in)\"",
                               cases[i].mistake)
                             .status,
                         0);
    }
}

TEST(the_first_wrong_knight_is_named) {
    const Outcome got = shell(STRESS "knight flawed knight-forward");
    assert_fails(got, "(a,b) = (1,2): your answer is -1, the right one 4.");
    assert_contains(got.out, "The (1,2)-knight needs 4 leaps");
    assert_contains(got.out, "Replay: flawed knight-forward < stress-failure.in\n");
}

TEST(the_report_says_what_is_really_wrong) {
    const char *const cases[][2] = {
        {"knight echo 4 4 2 8 4", "(2,2): your answer is nothing"},
        {"knight echo Enter n: 4", "no integer. Your output starts:\n    Enter n: 4\n"},
        {"knight sh -c 'flawed knight; printf \"%2000000s\" 7'", "'7' follows"},
        {"knight sh -c 'printf \"\\357\\273\\277\"; flawed knight'", "is \\xEF\\xBB\\xBF4, the"},
        {"bishop printf '\\357\\273\\277Undertaker 0'", "are a byte-order mark"},
        {"bishop printf 'Undertaker\\n0\\000'", "    0\\x00\n"},
        {"bishop printf 'Und\\320\\265rtaker 0'", "Und\\xD0\\xB5rtaker"},
        {"bishop sh -c 'printf \"\\320\\265\\033\\342\\200\\213\" >&2'",
         "    \xD0\xB5\\x1B\\xE2\\x80\\x8B\n"},
        {"bishop true", "no output at all. If it redirects"},
        {"bishop true", "Replay: true <"},
        {"knight sh -c 'echo 1 >\"$OUTPUT_PATH\"'", "Replay: OUTPUT_PATH=/dev/stdout sh"},
        {"knight yes", "Endless output on case 1"},
        {"knight sh -c 'yes >&2'", "Endless output on case 1"},
        {"bishop sh -c 'flawed bishop; echo oops >&2; exit 3'", "Crash with exit status 3"},
        {"bishop sh -c 'echo oops >&2; exit 3'", "Your standard error:\n    oops\n"},
        {"bishop sh -c 'exit 3'", "Replay: sh -c 'exit 3' <"},
    };
    for (int i = 0; i < COUNT(cases); i++)
        assert_fails(shell(STRESS "%s", cases[i][0]), cases[i][1]);
    assert_contains(shell(STRESS "knight true --cases 3").err, "--cases follows the command");
}

TEST(a_time_out_is_confirmed_by_a_second_run) {
    assert_passes(shell(STRESS "--cases 1 --timeout 0.5 knight sh -c "
                               "'test -e ran || { : >ran; sleep 20; }; sleep 0.6; flawed knight'"),
                  "1 case passed.");
    const Outcome got = shell(STRESS "--cases 3 --timeout 0.1 bishop sh -c 'while :; do :; done'");
    assert_fails(got, "Time-out after 0.1 s on case 1, 001-single-square (n = 1, enemies: 0)");
    assert_contains(got.out, "--timeout");
    assert_null(strstr(got.out, "B the bishop"));
}

TEST(a_time_out_does_not_hide_a_wrong_answer) {
    const Outcome got = shell(STRESS "--timeout 0.4 bishop sh -c 'cat >in; "
                                     "test $(sed 1d in | tr -cd 1 | wc -c) -lt 10 || "
                                     "flawed bishop <in | grep -q Shorei || sleep 20; "
                                     "flawed key-by 10 <in'");
    assert_fails(got, "Wrong answer on case");
    assert_contains(got.out, "timed out");
    assert_contains(got.err, "stress.sh: case "); /* it has taken two seconds by then */
}

TEST(the_input_is_never_lost) {
    expect("echo keep >stress-failure.in; sh " SCRIPT "knight true >/dev/null; "
           "cat stress-failure.in stress-failure-2.in",
           0, "keep\n5\n", "");
    /* Not even root can write to a folder that has been removed. */
    assert_fails(shell("mkdir gone kept; cd gone; rmdir ../gone; "
                       "TMPDIR=\"$SCRATCH/kept\" sh " SCRIPT "knight true"),
                 "/kept/stress-failure.");
    expect("cat kept/*/*", 0, "5\n", "");
}

/* `cat` ends only when no process is left that holds descriptor 3. */
static void assert_works_under(const char *start) {
    assert_passes(shell("%s " SCRIPT "--cases 9 bishop flawed bishop", start), "All 9 cases");
    assert_fails(shell("%s " SCRIPT "bishop flawed return", start), "Wrong answer on case 3");
    assert_fails(shell("%s " SCRIPT "knight yes", start), "Endless output");
    const Outcome stopped = shell("{ %s " SCRIPT "--timeout 0.1 knight sh -c "
                                  "'sleep 20 && echo survived >&3 & wait'; } 3>&1 | cat",
                                  start);
    assert_contains(stopped.out, "Time-out after 0.1 s on case 1");
    assert_null(strstr(stopped.out, "survived\n"));
    assert_string_equal(stopped.err, "");
    const Outcome ended = shell("{ %s " SCRIPT "--cases 1 knight sh -c "
                                "'sleep 20 && echo survived >&3 & flawed knight'; } 3>&1 | cat",
                                start);
    assert_contains(ended.out, "1 case passed");
    assert_null(strstr(ended.out, "survived\n"));
}

TEST(every_shell_that_is_here_runs_it) {
    const char *const shells[] = {"sh", "dash", "bash", "zsh"};
    for (int i = 0; i < COUNT(shells); i++) {
        if (shell("command -v %s", shells[i]).status == 0)
            assert_works_under(shells[i]);
    }
    if (shell("mkdir tools && busybox --install -s tools && ln -s \"$(command -v solver)\" "
              "\"$(command -v flawed)\" tools")
            .status == 0)
        assert_works_under("PATH=\"$PWD/tools\" sh");
}

TEST(usage_errors_exit_with_2) {
    expect(STRESS "rook true", 2, "", "expected a mode");
    expect(STRESS "knight", 2, "", "expected the command");
    expect(STRESS "knight no-such-program", 2, "", "cannot run");
    expect(STRESS "knight a.cpp", 2, "", "compile it");
    expect(": >a.py; " STRESS "knight ./a.py", 2, "", "name the interpreter");
    expect(STRESS "--cases 0 knight true", 2, "", "--cases needs");
    expect(STRESS "--seed x bishop true", 2, "", "--seed needs");
    expect(STRESS "--timeout 0.0 knight true", 2, "", "--timeout needs");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(right_solutions_pass),
        cmocka_unit_test(the_seed_changes_the_random_boards_alone),
        cmocka_unit_test(bishop_mistakes_are_caught_and_shrunk),
        cmocka_unit_test(the_first_wrong_knight_is_named),
        cmocka_unit_test(the_report_says_what_is_really_wrong),
        cmocka_unit_test(a_time_out_is_confirmed_by_a_second_run),
        cmocka_unit_test(a_time_out_does_not_hide_a_wrong_answer),
        cmocka_unit_test(the_input_is_never_lost),
        cmocka_unit_test(every_shell_that_is_here_runs_it),
        cmocka_unit_test(usage_errors_exit_with_2),
    };
    return cmocka_run_group_tests(tests, shell_enter, shell_leave);
}
