/* `solver stress` on commands, such as the solutions of tests/flawed/. */
#include "base/text.h"
#include "puzzle/mode.h"
#include "stress/plan/plan.h"
#include "stress/search/verdict.h"
#include "support/edges.h"
#include "support/reports.h"
#include "testset/series.h"

TEST(right_solutions_pass) {
    const int designed = series_designed_count(MODE_BISHOP);
    Outcome got = shell(STRESS "--cases %d bishop flawed bishop", designed + 7);
    assert_passed(got, designed + 7);
    assert_line(got.out, phrase("%d", designed).text, "designed", "7", "random");
    assert_passed(shell(STRESS "--cases 99 knight flawed knight"), 21);
    got = shell(OWN_TMPDIR STRESS
                "knight --cases=2 -- sh -c "
                "'cd /; flawed knight >\"$OUTPUT_PATH\"; echo debugging' && rmdir tmp");
    assert_passed(got, 2);
    assert_lacks(got.out, "longer");
    assert_doubted(shell(STRESS "--cases 2 bishop sh -c 'flawed bishop >\"$OUTPUT_PATH\"'"), 2,
                   "Baekjoon");
    got = shell(STRESS "--cases 2 knight sh -c 'flawed knight | tr -s \" \" \"\\n\"' --");
    assert_doubted(got, 2, "layout");
    assert_line(got.out, "yours", "\"4\"");
}

TEST(a_board_depends_on_the_seed_and_its_number_alone) {
    const int designed = series_designed_count(MODE_BISHOP);
    const Outcome got =
        shell("log() { name=$1; shift; solver stress -q \"$@\" bishop sh -c "
              "'exec flawed noted 2>&3' 3>$name >/dev/null; }; d=%d; "
              "log a --cases $((d + 5)); log b --cases $((d + 9)); "
              "log c --cases $((d + 5)) --seed 2; head -c $(wc -c <a) b | cmp - a && "
              "sort -u a c | wc -l",
              designed);
    assert_int_equal(strtol(got.out, NULL, 10), designed + 10);
}

TEST(random_boards_go_on_past_the_least_number_for_5_seconds) {
    /* Run 4 ends at 4.999 s, and a later one at 5.001 s. Up to two more cases may be ready then. */
    const int last = STRESS_LEAST_CASES + 5;
    const Outcome got = shell(
        "echo 0 >runs; " STRESS "bishop sh -c 'read k <runs; echo $((k += 1)) >runs; case $k in "
        "1|2|3) work 1500;; 4) work 499;; %d) work 2;; esac; exec flawed bishop'",
        last);
    const int runs = (int)strtol(got.out + strlen("All "), NULL, 10);
    assert_passed(got, runs);
    assert_between(runs, last, last + 2);
    assert_int_equal(strtol(shell("cat runs").out, NULL, 10), runs);
    assert_passed(shell(STRESS
                        "--timeout 60 bishop sh -c 'test -e slow || { : >slow; work 5001; }; "
                        "exec flawed bishop'"),
                  STRESS_LEAST_CASES);
}

TEST(a_pass_names_the_slowest_case) {
    const Outcome got =
        shell(STRESS "--cases 4 knight sh -c 'read n; work $((n == 7 ? 1234 : 100 * n)); "
                     "echo $n | flawed knight'");
    assert_passed(got, 4);
    assert_line(got.out, "slowest", "3", "003-size-7", "1.234 s", "2 s");
}

TEST(bishop_mistakes_are_caught_and_shrunk_whatever_the_jobs) {
    const struct {
        const char *mistake;
        int most_enemies, largest_size;
    } cases[] = {{"nearest", 3, 7},    {"manhattan", 1, 2},       {"empty", 0, 1},
                 {"key-by 10", 2, 12}, {"longest-leg 14", 2, 16}, {"few-nearest 3", 6, 25}};
    for (int i = 0; i < COUNT(cases); i++) {
        const char *const mistake = cases[i].mistake;
        const Outcome got = shell(
            STRESS "bishop flawed %s >one; cat one; "
                   "solver stress --jobs 5 bishop flawed %s | sed 's/ --jobs 5//' | cmp - one",
            mistake, mistake);
        assert_says(got, 0, " stress-failure.in");
        assert_first_line(got.out, "^Wrong");
        assert_line(got.out, "^Your", "Undertaker");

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

TEST(a_board_without_enemies_is_shown_only_if_one_with_an_enemy_passes) {
    Outcome got = shell(STRESS "bishop flawed empty");
    assert_failed(got, VERDICT_WRONG, 1);
    assert_line(got.out, "^With no enemy");
    got = shell(STRESS "bishop echo Shorei");
    assert_failed(got, VERDICT_WRONG, 3);
    assert_first_line(got.out, "n = 2", "enemies: 1");
    assert_failed(shell(STRESS "--cases 3 bishop work 2001"), VERDICT_TIME_OUT, 3);
    got = shell("solver bishop --generate 2 --size 9 --enemies 3 >own; " STRESS
                "--input own bishop echo 7");
    assert_first_line(got.out, "own:1", "shrunk", "enemies: 1");
    assert_first_line(shell("echo 1 2 | solver stress --input - bishop echo 7").out, "stdin:1",
                      "enemies: 0");
}

TEST(only_a_solution_that_has_written_nothing_so_far_is_told_to_flush) {
    const char *const command = STRESS "knight sh -c 'read n; test $n -ge %d || solver knight $n'";
    assert_line(shell(command, 5).out, "flush");
    assert_lacks(shell(command, 6).out, "flush");
}

TEST(from_a_command_we_hide_no_package) {
    assert_lacks(shell(STRESS "knight sh -c 'echo ModuleNotFoundError: x >&2; exit 1'").out,
                 "We hide");
}

TEST(shrinking_keeps_the_kind_of_failure) {
    const Outcome got = shell("solver bishop --generate 2 --size 40 --enemies 6 >six; " STRESS
                              "--input six bishop sh -c '" COUNT_ENEMIES
                              "test $k -lt 4 || kill -SEGV $$; test $k -lt 2 || kill -FPE $$'");
    assert_failed(got, VERDICT_CRASH, 1);
    assert_first_line(got.out, "139", "six:1", "shrunk", "n = 4", "4");
    assert_lacks(got.out, "It passed");
}

TEST(shrinking_has_15_seconds_and_up_to_100_enemies) {
    /* The first run fails, and the next ten use up the time. */
    const Outcome got = shell("solver bishop --generate 2 --size 40 --enemies 30 >many; " STRESS
                              "--input many bishop work 1500");
    assert_failed(got, VERDICT_WRONG, 1);
    assert_first_line(got.out, "shrunk", "n = 40", "20");
    assert_lacks(got.out, "It passed");
    const char *const cases[][2] = {{"100", "(shrunk to n = 2, enemies: 1)"},
                                    {"101", "(n = 15, enemies: 101)"}};
    for (int i = 0; i < COUNT(cases); i++)
        assert_says(shell("solver bishop --generate 2 --size 15 --enemies %s >many; " STRESS
                          "--input many bishop true",
                          cases[i][0]),
                    1, cases[i][1]);
}

TEST(shrinking_ends_at_the_edge_and_says_what_passed) {
    const Outcome got = shell("solver bishop --generate 2 --size 100 --enemies 3 >own; " STRESS
                              "--input own bishop sh -c 'cat >in; read n <in; "
                              "test $n -gt 76 && echo Shorei || flawed bishop <in'");
    assert_failed(got, VERDICT_WRONG, 1);
    assert_first_line(got.out, "shrunk", "n = 77", "0");
    assert_line(got.out, "passed", "n = 76");
    assert_line(shell(STRESS "knight sh -c 'read n; echo $((n == 8 ? 7 : n)) | flawed knight'").out,
                "passed", "n = 7");
    assert_line(shell(STRESS "bishop flawed enemies-read 8").out, "passes", "8", "enemies");
}

TEST(nearest_first_is_named_only_if_more_boards_show_it) {
    assert_line(shell(STRESS "bishop flawed nearest").out, "more boards", "nearest");
    /* On the board that fails first, this one gives the time of nearest-first too. */
    const Outcome got = shell(STRESS "bishop flawed line-nearest 0");
    assert_line(got.out, "^Your", "Undertaker 10");
    assert_lacks(got.out, "the nearest");
}

TEST(a_replay_keeps_its_board_and_knows_lines_for_debugging) {
    const Outcome got = shell("rm -f stress-failure*; "
                              "solver bishop --generate 2 --size 9 --enemies 3 >stress-failure.in; "
                              "solver stress --input stress-failure.in bishop sh -c "
                              "'echo n=9; flawed bishop; echo k=3 >&2'; echo *fail*");
    assert_first_line(got.out, "stress-failure.in:1 (n = 9", "3");
    assert_line(got.out, "among");
    assert_line(got.out, "^    k=3");
    assert_contains(got.out, ">&2'\nstress-failure.in\n");
}

TEST(inputs_that_were_not_tried_are_counted) {
    assert_doubted(shell("seq 5 9 >five; " STRESS "--cases 2 --input five knight flawed knight"), 2,
                   "3");
}

TEST(each_way_to_end_has_its_verdict) {
    const struct {
        const char *words;
        Verdict verdict;
        const char *value;
    } cases[] = {
        {"knight flawed knight-forward", VERDICT_WRONG, "(1,2)"},
        {"knight sh -c 'flawed knight; printf \"%2000000s\" 7'", VERDICT_WRONG, "among"},
        {"knight sh -c 'flawed knight | xargs printf \"%s \"; echo 7'", VERDICT_WRONG, "'7'"},
        {"knight sh -c 'exit 25'", VERDICT_CRASH, "status 25"},
        {"knight sh -c 'flawed knight; echo oops >&2; exit 3'", VERDICT_CRASH, "^    oops"},
        {"knight sh -c 'kill -SEGV $$'", VERDICT_CRASH, "139: a segmentation fault"},
        {"knight sh -c 'exit 152'", VERDICT_CRASH, "152 on"},
        {"knight sh -c 'exit 139'", VERDICT_CRASH, "139, which can mean a segmentation fault"},
        {"knight sh -c 'kill -FPE $$'", VERDICT_CRASH, "136: a division by zero"},
        {"knight sh -c 'kill -ABRT $$'", VERDICT_CRASH, "134: an abort"},
        {"knight sh -c 'kill -KILL $$'", VERDICT_CRASH, "137: killed"},
        {"--cases 1 knight sh -c 'kill -XCPU $$'", VERDICT_TIME_OUT, "2 s"},
        {"knight sh -c 'flawed knight; echo a.c:1:2: runtime error: xyz >&2'", VERDICT_FINDING,
         "^    xyz"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        const Outcome got = shell(STRESS "%s", cases[i].words);
        assert_failed(got, cases[i].verdict, 1);
        assert_line(got.out, cases[i].value);
    }
    assert_passed(shell(STRESS "--cases 1 knight sh -c 'dd if=/dev/null of=sparse bs=1048576 "
                               "seek=100000 && rm sparse && flawed knight'"),
                  1);
}

#define OPTIONS "--seed 7 --timeout 1.2345678 --jobs 1 --quiet "

TEST(each_command_that_we_print_keeps_the_users_options) {
    const char *const cases[][2] = {
        /* To search longer. */
        {"--cases 2 " OPTIONS "bishop sh -c 'mkdir 1 || mkdir 2 && flawed bishop' 'a b'",
         "--cases 10000 " OPTIONS "bishop sh -c 'mkdir 1 || mkdir 2 && flawed bishop' 'a b'\n"},
        /* The replay, for which the cases and their seed do not matter. */
        {"--cases 3 " OPTIONS "knight true",
         "--input stress-failure.in --timeout 1.2345678 --jobs 1 --quiet knight true\n"}};
    for (int i = 0; i < COUNT(cases); i++) {
        const Outcome got = shell(STRESS "%s", cases[i][0]);
        assert_contains(got.out, phrase(" solver stress %s", cases[i][1]).text);
        const Outcome again = run_suggested(got);
        assert_int_equal(again.status, 1);
        assert_first_line(again.out, i == 0 ? "case 3" : "case 1");
    }
}

TEST(so_do_the_commands_for_pypy_and_for_a_drawing) {
    write_script("fake/pypy3", "flawed knight");
    Outcome got =
        shell("echo work 9000 >a.py; " STRESS "--cases 2 " OPTIONS "knight a.py | grep pypy3");
    assert_contains(got.out, " solver stress --cases 2 " OPTIONS "knight pypy3 a.py\n");
    assert_passed(run_suggested(got), 2);
    assert_line(shell(STRESS "knight flawed knight-forward | sed -n 's/.*drawn: //p' | sh").out,
                "(1,2)", "4");
    assert_line(shell(STRESS "bishop flawed nearest | sed -n 's/.*drawn: //p' | sh").out,
                "8 seconds");
}

TEST(the_replay_line_repeats_the_failure) {
    const Outcome got =
        shell(STRESS "--timeout 9 knight sh -c \"test -n \\\"\\$OUTPUT_PATH\\\" && "
                     "echo 'it is' set >&2; exit 4\" '' >first; "
                     "sed -n 's/^Replay: //p' first | sh; tail -n 1 first; ls *.in");
    assert_first_line(got.out, "^Crash", "4", "stress-failure.in:1", "n = 5");
    assert_contains(got.out, "    it is set\n");
    assert_contains(got.out,
                    "\nReplay: solver stress --input stress-failure.in --timeout 9 knight sh");
    assert_lacks(got.out, "failure-2");
}

TEST(own_inputs_reach_the_solution_alone_and_in_the_judges_form) {
    assert_passed(shell("printf 'title\\r\\n2\\r\\n20\\r\\n01\\r\\n1\\r\\n2' >own; "
                        "solver bishop --generate 2 --size 101 --enemies 18 >large; "
                        "solver stress --input own --input=- bishop sh -c "
                        "'tee -a got | solver bishop; echo end >>got' <large"),
                  3);
    expect("{ printf '2\\n2 0\\n0 1\\nend\\n1\\n2\\nend\\n'; cat large; echo end; } | cmp - got", 0,
           "", "");
    assert_passed(shell("printf '1\\n2\\n60\\n' | solver stress --input - knight solver knight"),
                  3);
    const Outcome got = shell("solver stress --input large bishop echo Undertaker 0");
    assert_failed(got, VERDICT_WRONG, 1);
    assert_first_line(got.out, "large:1", "shrunk", "n = 2", "1");
    expect("printf '5\\n0\\n' | solver stress --input - knight touch ran; echo $?; ls ran 2>&-; :",
           0, "2\n", "stdin:2: expected");
    expect("solver stress --input missing knight true", 2, "", "missing: cannot open");
    expect("{ echo 50; echo 2 $(yes 1 | head -n 49); yes \"$(yes 1 | head -n 50 | xargs)\" | "
           "head -n 49; } | solver stress --input - bishop true",
           2, "", "stdin:1: the board's 1250 enemies on one colour are past the limit of 1000");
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
    expect(
        "TMPDIR=nowhere solver stress knight flawed knight", 2, "",
        "cannot create a temporary folder in 'nowhere': No such file or directory; set TMPDIR to");
    expect("ulimit -f 1; solver stress knight solver knight", 2, "", "cannot write");
    expect("solver stress --cases 1 knight flawed knight >&-", 2, "", "cannot write the output");
}

TEST(nor_is_a_full_disk) {
    need("test -w /dev/full");
    expect("solver stress knight true >/dev/full", 2, "", "cannot write the output");
    expect("solver stress -q knight work 2001 2>&1 >/dev/full", 2,
           "solver: cannot write the output: No space left on device\n", "");
}

TEST(what_cannot_be_tested_exits_with_2) {
    const char *const cases[][2] = {
        {"rook true", "unknown mode 'rook'"},
        {"knight", "expected your solution"},
        {"knight no-such-program", "cannot run 'no-such-program': No such file"},
        {"knight missing.cpp", "cannot run 'missing.cpp': No such file"},
        {"knight a.rb",
         "'a.rb' is a file, but we can neither build it nor start it by this name: No such file or "
         "directory\n"
         "We build files that end in .c .cpp .cs .java .kt .py .js .rs .go.\n"
         "To test anything else, give the command that runs it, as in ./a.out or ruby a.rb.\n"
         "An input needs --input before it.\n"},
        {"knight ./a.cpp.txt", "Permission denied"},
        {"knight ./script", "'./script' is a file"},
        {"knight cases", "only 1.in, 2.in"},
        {"knight cases/2.in", "--input before it"},
        {"--input fake knight true", "fake: this folder has no file that ends in .in"},
        {"--input cases/1.in a.rb knight true",
         "--input takes more files only if they have the same ending"},
        {"knight sh missing.sh", "sh cannot run 'missing.sh': there is no such file"},
        {"--cases 0 knight true", "--cases needs"},
        {"--jobs 0 knight true", "--jobs needs"},
        {"--seed x bishop true", "--seed needs"},
        {"--timeout 1e999 knight true", "--timeout needs"},
        {"--timeout 0.0 knight true", "--timeout needs"},
        {"--generate 1 bishop true", "--generate does not go with stress"},
    };
    expect("mkdir cases; echo 5 | tee cases/1.in >cases/2.in; echo x | tee a.rb >a.cpp.txt; "
           "echo '#!/nowhere' >script; chmod +x script",
           0, "", "");
    for (int i = 0; i < COUNT(cases); i++) {
        const Outcome got = shell("solver stress %s", cases[i][0]);
        assert_int_equal(got.status, 2);
        assert_string_equal(got.out, "");
        assert_contains(got.err, cases[i][1]);
    }
}

TEST(a_report_shows_more_up_to_its_limits) {
    const EdgeCase edges[] = {
        {DIAGONAL("$k", "1") "cat >stress-failure.in; solver stress --input stress-failure.in "
                             "bishop echo Shorei",
         11, ".in:\n11\n2 0 0"},
        {DIAGONAL("12", "$k") "cat >stress-failure.in; solver stress --input stress-failure.in "
                              "bishop echo Undertaker 99",
         10, "A best route"},
        {DIAGONAL("1002", "$k") "solver stress -q --input - bishop echo Undertaker 1000", 1000,
         "1 case had the right values"},
    };
    assert_edges(edges, COUNT(edges));
}

TEST(a_report_says_which_of_two_outputs_was_judged) {
    const Outcome got = shell(STRESS "knight sh -c 'flawed knight; echo >\"$OUTPUT_PATH\"'");
    assert_says(got, 1,
                "We judged the file OUTPUT_PATH, because your program wrote to it. So we did not\n"
                "judge its standard output, which starts:\n    4 4 2 8 \n");
    assert_lacks(got.out, "no answer");
}

TEST(a_failure_that_does_not_repeat_is_called_so) {
    const Outcome got = shell(STRESS "knight sh -c 'mkdir once 2>&- || flawed knight'");
    assert_failed(got, VERDICT_WRONG, 1);
    assert_line(got.out, "again", "passed");
    assert_lacks(shell(STRESS "knight flawed knight-forward").out, "again");
}

TEST(a_closed_pipe_needs_no_message) {
    const char *const solutions[] = {"true", "flawed knight"};
    for (int i = 0; i < COUNT(solutions); i++)
        expect(phrase("rm -f closed; mkfifo closed; { { read x <closed; " FIVE
                      "%s; echo $? >&3; } | "
                      "{ exec <&-; echo >closed; }; } 3>&1",
                      solutions[i])
                   .text,
               0, "141\n", "");
}

TEST(only_a_board_that_we_have_saved_is_not_shrunk_again) {
    const char *const files[] = {"stress-failures.txt", "stress-failure-x.in",
                                 "stress-failure-3.in"};
    for (int i = 0; i < COUNT(files); i++) {
        /* The last one has our name, but two boards. */
        const Outcome got = shell("rm -f stress-failure*; for i in 1 %s; do solver bishop "
                                  "--generate 2 --size 9; done >%s; "
                                  "solver stress --input %s bishop true",
                                  i == 2 ? "2" : "", files[i], files[i]);
        assert_first_line(got.out, "shrunk", "n = 2");
        expect("head -n 1 stress-failure.in", 0, "2\n", "");
    }
}

TEST(nor_does_a_pipe_that_closes_after_the_first_line) {
    /* The second run comes after the verdict, and waits until the reader has gone. */
    expect("mkfifo read; { { solver stress --cases 1 knight sh -c 'mkdir 1st 2>&- || ! mkdir 2nd "
           "2>&- || read x <read'; "
           "echo $? >&3; } | { read line; exec <&-; echo >read; }; } 3>&1",
           0, "141\n", "");
}

int main(void) {
    return run_suite(shell_enter_with_fake_python, shell_leave);
}
