/* `solver stress` on commands, such as the solutions of tests/flawed/. */
#include <signal.h>
#include <time.h>
#include <unistd.h>

#include "support/shell.h"

#define STRESS "rm -f stress-failure*; solver stress "
#define WRAPPER "sh \"$ROOT/examples/stress.sh\" "
#define OWN_TMPDIR "rm -rf tmp; mkdir tmp; export TMPDIR=tmp; "

TEST(right_solutions_pass) {
    Outcome got = shell(STRESS "--cases 200 bishop flawed bishop");
    assert_says(got, 0, "All 200 cases passed.\nThat is 159 designed boards and 41 random ones");
    assert_contains(got.out, "No sanitizers were added");
    assert_says(shell(STRESS "--cases 99 knight flawed knight"), 0,
                "All 21 cases passed.\nThat is every input");
    got = shell(OWN_TMPDIR STRESS
                "knight --cases=2 -- sh -c "
                "'cd /; flawed knight >\"$OUTPUT_PATH\"; echo debugging' && rmdir tmp");
    assert_says(got, 0, "All 2 cases passed.\n");
    assert_lacks(got.out, "every input");
    assert_lacks(got.out, "Baekjoon");
    assert_says(shell(STRESS "--cases 2 bishop sh -c 'flawed bishop >\"$OUTPUT_PATH\"'"), 0,
                "Baekjoon");
    assert_says(shell(STRESS "knight sh -c 'flawed knight | xargs -n 1 | head -n 1000' --"), 0,
                "yours: \"4\"\n    right: \"4 4 2 8\"\n");
}

TEST(a_board_depends_on_the_seed_and_its_number_alone) {
    expect("log() { name=$1; shift; solver stress -q \"$@\" bishop sh -c "
           "'cat >in; cksum <in >>'$name'; flawed bishop <in' >/dev/null; }; "
           "log a --cases 164; log b --cases 170; log c --cases 164 --seed 2; "
           "head -n 164 b | cmp - a; echo $(sort -u a c | wc -l)",
           0, "169\n", "");
}

TEST(random_boards_go_on_past_200_while_they_are_cheap) {
    const time_t began = time(NULL);
    const Outcome got =
        shell(STRESS "bishop sh -c 'echo >>runs; test $(wc -l <runs) -lt 205 || exit 9; "
                     "exec flawed bishop'");
    if (got.status == 0 && time(NULL) - began >= 5) /* on this machine they are not cheap */
        skip();
    assert_says(got, 1, "Crash with exit status 9 on case 205, random ");
    /* The first case uses up the time for more. */
    assert_says(shell(STRESS "--timeout 60 bishop sh -c 'test -e slept || { : >slept; sleep 5; }; "
                             "exec flawed bishop'"),
                0, "All 200 cases passed");
}

TEST(bishop_mistakes_are_caught_and_shrunk_whatever_the_jobs) {
    const struct {
        const char *mistake;
        int most_enemies, largest_size;
    } cases[] = {{"nearest", 3, 7},    {"manhattan", 1, 2},       {"empty", 0, 1},
                 {"key-by 10", 2, 12}, {"longest-leg 14", 2, 16}, {"few-nearest 3", 6, 25}};
    for (int i = 0; i < COUNT(cases); i++) {
        const char *const mistake = cases[i].mistake;
        const Outcome got = shell(STRESS "bishop flawed %s >one; cat one; "
                                         "solver stress --jobs 5 bishop flawed %s | cmp - one",
                                  mistake, mistake);
        assert_says(got, 0, "Wrong answer on case");
        assert_contains(got.out, "Your answer:\n    Undertaker\n");
        assert_contains(got.out, "B the bishop");

        assert_between(strlen(shell("sed 1d stress-failure.in | tr -cd 1").out), 0,
                       cases[i].most_enemies);
        assert_between(strtol(shell("cat stress-failure.in").out, NULL, 10), 1,
                       cases[i].largest_size);
        assert_says(shell("test \"$(flawed %s <stress-failure.in)\" != "
                          "\"$(flawed bishop <stress-failure.in)\"",
                          mistake),
                    0, "");
    }
}

TEST(each_way_to_end_has_its_verdict) {
    const char *const cases[][2] = {
        {"knight flawed knight-forward", "(a,b) = (1,2): your answer is -1, the right one 4."},
        {"knight sh -c 'flawed knight; printf \"%2000000s\" 7'", "'7' follows"},
        {"knight yes", "Endless output on case 1"},
        {"knight sh -c 'yes >&2'", "Endless output on case 1"},
        {"knight sh -c 'yes >\"$OUTPUT_PATH\"'", "Endless output on case 1"},
        {"knight sh -c 'exit 25'", "Crash with exit status 25 on"},
        {"bishop sh -c 'flawed bishop; echo oops >&2; exit 3'", "standard error:\n    oops\n"},
        {"knight sh -c 'kill -SEGV $$'", "139: a segmentation fault"},
        {"knight sh -c 'kill -FPE $$'", "136: a division by zero"},
        {"knight sh -c 'kill -ABRT $$'", "134: an abort"},
        {"knight sh -c 'flawed knight; echo a.c:1:2: runtime error: x >&2'", "Undefined behaviour"},
    };
    for (int i = 0; i < COUNT(cases); i++)
        assert_says(shell(STRESS "%s", cases[i][0]), 1, cases[i][1]);
    assert_contains(shell(STRESS "knight true --cases 3").err, "--cases follows the command");
    assert_says(shell(STRESS "--cases 1 knight sh -c 'dd if=/dev/null of=sparse bs=1048576 "
                             "seek=100000 && rm sparse && flawed knight'"),
                0, "1 case passed");
}

TEST(the_replay_line_repeats_the_failure) {
    const Outcome got =
        shell(STRESS "--timeout 9 knight sh -c \"test -n \\\"\\$OUTPUT_PATH\\\" && "
                     "echo 'it is' set >&2; exit 4\" '' >first; "
                     "sed -n 's/^Replay: //p' first | sh; tail -n 1 first; ls *.in");
    assert_says(got, 0, "exit status 4 on case 1, stress-failure.in:1 (n = 5).\n");
    assert_contains(got.out, "    it is set\n");
    assert_contains(got.out,
                    "\nReplay: solver stress --input stress-failure.in --timeout 9 knight sh");
    assert_lacks(got.out, "failure-2");
}

TEST(own_inputs_reach_the_solution_alone_and_in_the_judges_form) {
    assert_says(shell("printf 'title\\r\\n2\\r\\n20\\r\\n01\\r\\n1\\r\\n2' >own; "
                      "solver bishop --generate 2 --size 101 --enemies 18 >large; "
                      "solver stress --input own --input=- bishop sh -c "
                      "'tee -a got | solver bishop; echo end >>got' <large"),
                0, "All 3 cases passed.\nOnly your own inputs");
    expect("{ printf '2\\n2 0\\n0 1\\nend\\n1\\n2\\nend\\n'; cat large; echo end; } | cmp - got", 0,
           "", "");
    assert_says(shell("printf '1\\n2\\n60\\n' | solver stress --input - knight solver knight"), 0,
                "All 3 cases passed");
    assert_says(shell("solver stress --input large bishop echo Undertaker 0"), 1,
                "on case 1, large:1 (shrunk to n = 2, enemies: 1)");
    expect("printf '5\\n0\\n' | solver stress --input - knight touch ran; echo $?; ls ran 2>&-; :",
           0, "2\n", "stdin:2: expected");
    expect("solver stress --input missing knight true", 2, "", "missing: cannot open");
    expect("{ echo 50; echo 2 $(yes 1 | head -n 49); yes \"$(yes 1 | head -n 50 | xargs)\" | "
           "head -n 49; } | solver stress --input - bishop true",
           2, "", "stdin:1: the board's 1250 enemies on one colour are past the limit of 1000");
}

TEST(a_time_out_is_confirmed_by_a_second_run_with_nothing_beside_it) {
    assert_says(shell(STRESS "--cases 1 --timeout 0.5 knight sh -c "
                             "'test -e ran || { : >ran; sleep 20; }; sleep 0.6; flawed knight'"),
                0, "1 case passed.");
    const Outcome got = shell(STRESS "--cases 3 --timeout 0.1 bishop sh -c 'while :; do :; done'");
    assert_says(got, 1, "Time-out after 0.1 s on case 1, 001-single-square (n = 1, enemies: 0)");
    assert_lacks(got.out, "B the bishop");
    /* The second run of n = 5 fails unless the run of n = 6 has been stopped. */
    assert_says(
        shell(STRESS
              "--cases 2 --jobs 2 --timeout 1 knight sh -c 'read n; "
              "test -e pid$n || { sleep 0.$((2 * n - 10)); echo $$ >pid$n; exec sleep 20; }; "
              "! kill -0 $(cat pid6) 2>&- && solver knight $n'"),
        0, "All 2 cases passed");
}

TEST(a_time_out_comes_first_and_does_not_hide_a_wrong_answer) {
    const Outcome got = shell(STRESS "--timeout 0.5 bishop sh -c 'cat >in; "
                                     "test $(sed 1d in | tr -cd 1 | wc -c) -lt 10 || "
                                     "flawed bishop <in | grep -q Shorei || sleep 20; "
                                     "flawed key-by 10 <in'");
    assert_says(got, 1, "timed out, a smaller one fails.\n\nWrong answer on case");
    assert_memory_equal(got.out, "Time-out after 0.5 s", 20);
    assert_contains(got.out, "3628800 orders");
    assert_contains(got.err, "solver: case "); /* it has taken two seconds by then */
}

TEST(the_input_is_saved_once_and_overwrites_nothing) {
    expect(
        "rm -f stress-failure*; echo keep >stress-failure.in; ln -s nowhere stress-failure-2.in; "
        "for n in 5 6 7 8 5 6; do echo $n | solver stress --input - knight true >/dev/null & "
        "test $n != 8 || wait; done; wait; rm stress-failure-2.in; cat stress-failure* | sort",
        0, "5\n6\n7\n8\nkeep\n", "");
    /* Not even root can write to a folder that has been removed. */
    assert_says(shell("mkdir gone kept; cd gone; rmdir ../gone; "
                      "TMPDIR=\"$SCRATCH/kept\" solver stress knight true"),
                1, "/kept/solver-");
    expect("cat kept/*/stress-failure.in", 0, "5\n", "");
}

TEST(a_lost_write_is_no_verdict) {
    expect("TMPDIR=nowhere solver stress knight flawed knight", 2, "", "temporary folder");
    expect("ulimit -f 1; solver stress knight solver knight", 2, "", "cannot write");
    expect("solver stress --cases 1 knight flawed knight >&-", 2, "", "cannot write the output");
    if (access("/dev/full", W_OK) != 0)
        return;
    expect("solver stress knight true >/dev/full", 2, "", "cannot write the output");
    expect("solver stress -q --timeout 0.1 knight sleep 20 2>&1 >/dev/full", 2,
           "solver: cannot write the output: No space left on device\n", "");
}

/* `cat` ends only when no process is left that holds descriptor 3. */
#define LINGER "sleep 20 && echo survived >&3 & "

TEST(no_process_and_no_file_is_left) {
    Outcome got =
        shell("{ solver stress --timeout 0.1 knight sh -c '" LINGER "wait'; } 3>&1 | cat");
    assert_says(got, 0, "Time-out after 0.1 s on case 1");
    assert_lacks(got.out, "survived\n");
    got = shell("{ solver stress --cases 1 knight sh -c '" LINGER "flawed knight'; } 3>&1 | cat");
    assert_says(got, 0, "1 case passed");
    assert_lacks(got.out, "survived\n");

    const char *const signals[][2] = {{"INT", "130\n"},
                                      {"TERM", "143\n"},
                                      {"HUP", "143\n"},
                                      {"QUIT", "131\n"},
                                      {"PIPE", "141\n"}};
    for (int i = 0; i < COUNT(signals); i++) {
        got = shell(OWN_TMPDIR "{ solver stress --timeout 30 knight sh -c '" LINGER
                               "kill -%s $PPID $PPID; wait'; echo $?; } 3>&1 | cat; ls -A tmp",
                    signals[i][0]);
        assert_string_equal(got.out, signals[i][1]);
    }
}

TEST(on_linux_not_even_one_that_leaves_its_group) {
    if (shell("command -v setsid && test -e /proc/thread-self/children").status != 0)
        skip();
    const Outcome got = shell("{ solver stress --cases 1 knight sh -c 'setsid sh -c \"" LINGER
                              "\"; flawed knight'; } 3>&1 | cat");
    assert_says(got, 0, "1 case passed");
    assert_lacks(got.out, "survived\n");
}

TEST(the_old_name_still_works) {
    assert_says(shell(WRAPPER "knight --cases=2 flawed knight"), 0, "All 2 cases passed");
    assert_says(shell(WRAPPER "bishop flawed return"), 1, "Wrong answer on case 3");
    expect("SOLVER=echo " WRAPPER "a 'b c'", 0, "stress a b c\n", "");
    expect("SOLVER=./none " WRAPPER "knight true", 2, "", "cannot find solver");
}

TEST(what_cannot_be_tested_exits_with_2) {
    const char *const cases[][2] = {
        {"rook true", "unknown mode 'rook'"},
        {"knight", "expected your solution"},
        {"knight no-such-program", "cannot run 'no-such-program': No such file"},
        {"knight missing.cpp", "cannot run 'missing.cpp': No such file"},
        {"knight plain", "a program in this folder is ./NAME"},
        {"knight ./plain", "name an executable file"},
        {"knight 'python3 a.py'", "given as one word"},
        {"knight sh missing.sh", "sh cannot run 'missing.sh': there is no such file"},
        {"--cases 0 knight true", "--cases needs"},
        {"--jobs 0 knight true", "--jobs needs"},
        {"--seed x bishop true", "--seed needs"},
        {"--timeout 0.0 knight true", "--timeout needs"},
        {"--generate 1 bishop true", "--generate does not go with stress"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        const Outcome got = shell(": >plain; solver stress %s", cases[i][0]);
        assert_int_equal(got.status, 2);
        assert_string_equal(got.out, "");
        assert_contains(got.err, cases[i][1]);
    }
}

int main(void) {
    signal(SIGINT, SIG_DFL); /* a background job inherits these ignored */
    signal(SIGQUIT, SIG_DFL);
    signal(SIGHUP, SIG_DFL);
    signal(SIGPIPE, SIG_DFL);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(right_solutions_pass),
        cmocka_unit_test(a_board_depends_on_the_seed_and_its_number_alone),
        cmocka_unit_test(random_boards_go_on_past_200_while_they_are_cheap),
        cmocka_unit_test(bishop_mistakes_are_caught_and_shrunk_whatever_the_jobs),
        cmocka_unit_test(each_way_to_end_has_its_verdict),
        cmocka_unit_test(the_replay_line_repeats_the_failure),
        cmocka_unit_test(own_inputs_reach_the_solution_alone_and_in_the_judges_form),
        cmocka_unit_test(a_time_out_is_confirmed_by_a_second_run_with_nothing_beside_it),
        cmocka_unit_test(a_time_out_comes_first_and_does_not_hide_a_wrong_answer),
        cmocka_unit_test(the_input_is_saved_once_and_overwrites_nothing),
        cmocka_unit_test(a_lost_write_is_no_verdict),
        cmocka_unit_test(no_process_and_no_file_is_left),
        cmocka_unit_test(on_linux_not_even_one_that_leaves_its_group),
        cmocka_unit_test(the_old_name_still_works),
        cmocka_unit_test(what_cannot_be_tested_exits_with_2),
    };
    return cmocka_run_group_tests(tests, shell_enter, shell_leave);
}
