/* examples/stress.sh against the solutions of flawed.c. */
#include "support/shell.h"

#define STRESS "rm -f stress-failure*; sh \"$ROOT/examples/stress.sh\" "

TEST(right_solutions_pass) {
    expect(STRESS "--cases 60 bishop flawed bishop", 0, "All 60 cases passed.\n", "");
    expect(STRESS "knight flawed knight", 0, "All 21 cases passed.\n", "");
    expect(STRESS "knight --cases=2 sh -c 'flawed knight >\"$OUTPUT_PATH\"; echo debugging'", 0,
           "All 2 cases passed.\n", "");
}

TEST(bishop_flaws_are_caught_and_shrunk) {
    const struct {
        const char *flaw;
        int most_enemies;
    } cases[] = {{"nearest", 5}, {"manhattan", 1}, {"parity", 1}, {"return", 1}, {"empty", 0}};
    for (int i = 0; i < COUNT(cases); i++) {
        const Outcome got = shell(STRESS "--cases 60 bishop flawed %s", cases[i].flaw);
        assert_int_equal(got.status, 1);
        assert_contains(got.out, "Wrong answer on case");
        assert_contains(got.out, "Your answer:\n    Undertaker\n");
        assert_contains(got.out, "Right answer:\n");
        assert_contains(got.out, "B the bishop");
        assert_contains(got.out, " < stress-failure.in\n");

        const char *const enemies = shell("sed 1d stress-failure.in | tr -cd 1").out;
        assert_in_range(strlen(enemies), 0, cases[i].most_enemies);
        assert_int_equal(shell("test \"$(flawed %s <stress-failure.in)\" != "
                               "\"$(flawed bishop <stress-failure.in)\"",
                               cases[i].flaw)
                             .status,
                         0);
    }
}

TEST(the_first_wrong_knight_is_named) {
    const Outcome got = shell(STRESS "knight flawed forward");
    assert_int_equal(got.status, 1);
    assert_contains(got.out, "(a,b) = (1,2): your answer is -1, the right one 4.");
    assert_contains(got.out, "The (1,2)-knight needs 4 leaps");
    assert_contains(got.out, "Replay: flawed forward < stress-failure.in\n");
    assert_contains(shell(STRESS "knight echo 4 4 2 8 4").out, "(2,2): your answer is nothing");
    assert_contains(shell(STRESS "knight echo 4.0").out, "(1,1): your answer is 4.0");
    assert_contains(shell(STRESS "knight sh -c 'flawed knight; echo 7'").out, "'7' follows");
}

TEST(crashes_and_time_outs_are_caught) {
    Outcome got = shell(STRESS "--cases 1 bishop sh -c 'flawed bishop; echo oops >&2; exit 3'");
    assert_int_equal(got.status, 1);
    assert_contains(got.out, "Crash with exit status 3");
    assert_contains(got.out, "    oops\n");
    assert_contains(got.out, "Replay: sh -c 'flawed bishop; echo oops >&2; exit 3' <");
    /* `cat` ends only when no process is left that holds descriptor 3. */
    got = shell("{ " STRESS "--timeout 0.2 knight sh -c 'sleep 20 && echo survived >&3 & wait'; "
                "} 3>&1 | cat");
    assert_contains(got.out, "Time-out after 0.2 s on case 1");
    assert_null(strstr(got.out, "survived\n"));
}

TEST(an_earlier_failure_is_not_overwritten) {
    expect("echo keep >stress-failure.in; sh \"$ROOT/examples/stress.sh\" knight true >/dev/null; "
           "cat stress-failure.in stress-failure-2.in",
           0, "keep\n5\n", "");
}

TEST(usage_errors_exit_with_2) {
    expect(STRESS "rook true", 2, "", "expected a mode");
    expect(STRESS "knight", 2, "", "expected the command");
    expect(STRESS "knight no-such-program", 2, "", "cannot run");
    expect(STRESS "--cases 0 knight true", 2, "", "--cases needs");
    expect(STRESS "--timeout 0.0 knight true", 2, "", "--timeout needs");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(right_solutions_pass),
        cmocka_unit_test(bishop_flaws_are_caught_and_shrunk),
        cmocka_unit_test(the_first_wrong_knight_is_named),
        cmocka_unit_test(crashes_and_time_outs_are_caught),
        cmocka_unit_test(an_earlier_failure_is_not_overwritten),
        cmocka_unit_test(usage_errors_exit_with_2),
    };
    return cmocka_run_group_tests(tests, shell_enter, shell_leave);
}
