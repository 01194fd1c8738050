/* The binary from outside: arguments, streams, exit codes. */
#include <glob.h>

#include "support/shell.h"

#define BOARD "\"$ROOT/examples/bishop/three-enemies.in\""
#define ANSWER "Undertaker\n6\n"

/* Runs `solver ARGUMENTS NAME.in` in a folder, and compares one stream with NAME.SUFFIX. */
static void check_folder(const char *folder, const char *arguments, int status,
                         const char *suffix) {
    char path[4096];
    glob_t found;
    snprintf(path, sizeof path, "../../%s/*.in", folder);
    assert_int_equal(glob(path, 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *const input = found.gl_pathv[i];
        snprintf(path, sizeof path, "%.*s%s", (int)strlen(input) - 2, input, suffix);
        char *const expected = read_file(path);
        const Outcome got =
            shell("cd ../../%s && solver %s %s", folder, arguments, strrchr(input, '/') + 1);
        assert_int_equal(got.status, status);
        assert_string_equal(got.out, status == 0 ? expected : "");
        assert_string_equal(got.err, status == 0 ? "" : expected);
        free(expected);
    }
    globfree(&found);
}

TEST(examples_give_their_answers) {
    check_folder("examples/knight", "knight <", 0, "out");
    check_folder("examples/bishop", "bishop <", 0, "out");
    /* Test runners refuse a folder that holds anything but pairs. */
    expect("cd \"$ROOT/examples\"; ls -A knight/* bishop/* | sed 's/\\.in$//; s/\\.out$//' | "
           "sort | uniq -u",
           0, "", "");
}

TEST(broken_boards_give_their_errors) {
    check_folder("tests/input/refuse", "bishop", 1, "err");
}

TEST(knight_takes_its_size_and_squares) {
    expect("solver knight 3", 0, "2 4\n4 1\n", "");
    expect("solver knight 1", 0, "", "");
    expect("solver knight 8 --move 1,2 --from 0,0 --to 1,1", 0, "4\n", "");
    expect("solver --move=0,1 knight 8", 0, "14\n", "");
    expect("solver knight 8 --move 1,2 --from 7,7", 0, "0\n", "");
    expect("solver knight 8 --move 1000000000,1000000000", 0, "-1\n", "");
    expect("solver knight 3 --to 0,2", 0, "2 2\n2 -1\n", "");
    expect("solver knight 5000 --move 4999,0", 0, "2\n", "");
    expect("solver knight 8 --move 2,1 --from 7,7 --to 0,0", 0, "6\n", "");
    expect("solver knight 8 --move 2,1 --from 0,7 --to 7,7", 0, "5\n", "");
    expect("solver knight 201 --from 0,0 --to 200,200 --quiet | tail -c 3", 0, " 1\n", "");
}

TEST(the_bytes_do_not_depend_on_the_jobs) {
    expect("for jobs in 1 2 256; do solver knight 130 --jobs $jobs | cksum; done | uniq | wc -l | "
           "xargs",
           0, "1\n", "");
    expect("solver bishop --jobs 2", 2, "", "only for knight and stress");
}

TEST(knight_reads_files_too) {
    expect("echo 2 >a; echo 3 >5x; echo 1 >7; echo 2 | solver knight a 5x - ./7", 0,
           "1\n2 4\n4 1\n1\n", "");
    expect("echo 9 >3; solver knight 3", 0, "2 4\n4 1\n", "");
    expect("echo x5 >bad; echo 0 >>bad; solver knight -q bad", 1, "", "bad:2: expected the size");
}

TEST(two_numbers_are_no_size) {
    const char *const lines[] = {"3 4", "3 3", "3 2", "3,1,,", "10 12 ", "1 5"};
    for (int i = 0; i < COUNT(lines); i++) {
        const Outcome got = shell("printf '%s\\n2 0 0\\n' | solver bishop", lines[i]);
        assert_int_equal(got.status, 1);
        assert_contains(got.err, "stdin:1: expected the size alone");
        assert_contains(got.err, "boards are square");
    }
    expect("echo 1 1 | solver bishop", 1, "", "stdin:1: the board that starts here has no bishop");
    expect("echo 3 4 | solver knight", 1, "", "boards are square");
    expect("echo 3 4 | solver bishop --strict", 1, "", "boards are square");
    expect("echo 2 4 0 0 0 | solver bishop", 1, "", "at square 0,0");
    expect("echo 2 2 0 0 | solver bishop", 1, "", "found 3");
    expect("echo 1 2 | solver bishop", 0, "Undertaker\n0\n", "");
}

TEST(a_long_number_is_still_a_number_when_a_message_cuts_it_short) {
    expect("echo 5 1234567890123456789012345678 | solver knight", 1, "",
           "found '123456789012345678901234...' after it; boards are square");
}

TEST(a_file_for_another_command_gets_that_command) {
    expect("cp " SOLUTIONS "knight.cpp 'a b.cpp'; solver bishop 'a b.cpp'", 1, "",
           "\nTo test the solution in this file: solver stress bishop 'a b.cpp'\n");
    expect("printf '2\\n2 0\\n0 1\\n' >board.txt; solver knight board.txt", 1, "1\n",
           "\nIf this is a bishop's board, use: solver bishop board.txt\n");
    expect(
        "cp board.txt \"my 'board'.txt\"; solver knight my*.txt 2>&1 | sed -n 's/.* use: //p' | sh",
        0, "Undertaker\n1\n", "");
    expect("cp board.txt ./-b; solver knight -- -b 2>&1 | sed -n 's/.* use: //p' | sh", 0,
           "Undertaker\n1\n", "");
    expect("printf '2\\n01\\n20\\n' | solver knight", 1, "1\n", "use: solver bishop < FILE\n");
    const char *const others[][2] = {{"2\\n3 4\\n", "boards are square"},
                                     {"0\\n", "expected the size"},
                                     {"2\\n\\001\\n", "control character 0x01"}};
    for (int i = 0; i < COUNT(others); i++) {
        const Outcome got = shell("printf '%s' | solver knight", others[i][0]);
        assert_int_equal(got.status, 1);
        assert_contains(got.err, others[i][1]);
        assert_lacks(got.err, "bishop");
    }
}

TEST(cases_are_answered_in_order_up_to_a_bad_one) {
    expect("printf '2\\n3\\n' | solver knight", 0, "1\n2 4\n4 1\n", "");
    expect("printf '2\\n0\\n3\\n' | solver knight", 1, "1\n", "solver: stdin:2: expected");
    expect("cat " BOARD " " BOARD " | solver bishop", 0, ANSWER ANSWER, "");
    expect("echo 1 2 | solver bishop " BOARD " - " BOARD, 0, ANSWER "Undertaker\n0\n" ANSWER, "");
    expect("(cat " BOARD "; echo 2 2 0 0 0) | solver bishop", 1, ANSWER, "stdin:7: expected");
    expect("solver bishop " BOARD " missing " BOARD, 1, ANSWER, "solver: missing: cannot open: ");
    expect("cp " BOARD " ./-h && solver bishop -- -h", 0, ANSWER, "");
}

TEST(a_case_is_answered_while_the_input_is_open) {
    /* The writer holds its end open until it has read the answer back. */
    expect(
        "mkfifo back; { (printf '1\\r2\\r'; head -n 2 <back >&3; :) | solver bishop >back; } 3>&1",
        0, "Undertaker\n0\n", "");
}

TEST(a_file_name_cannot_act_on_the_terminal) {
    /* A letter, a mark that turns the text around, a bad byte, and the one-byte form of ESC [. */
    expect("solver bishop \"$(printf '\\353\\260\\261\\342\\200\\256\\377\\302\\233')\"", 1, "",
           "solver: \xEB\xB0\xB1\\xE2\\x80\\xAE\\xFF\\xC2\\x9B: cannot open");
}

TEST(titles_are_noted) {
    expect("printf '\\nA\\n#\\n2\\n' | solver knight", 0, "1\n", "stdin:2: note: skipped 2 title");
    expect("printf 'A\\n2\\n' | solver knight -q", 0, "1\n", "");
}

TEST(endless_junk_is_refused) {
    expect("solver bishop /dev/zero", 1, "", "/dev/zero:1: unexpected control character 0x00");
    expect("yes | solver knight", 1, "", "without data");
    expect("yes '' | solver bishop", 1, "", "without data");
    expect("yes '\"\",' | solver bishop", 1, "", "without data");
    expect("(echo 2; yes ,) | solver knight", 1, "1\n", "without data");
    expect("yes a | tr -d '\\n' | solver bishop", 1, "", "without data");
    expect("yes 1 | tr -d '\\n' | solver knight", 1, "", "without a space");
    expect("(echo 2; yes 0 | tr '\\n' ' ') | solver bishop", 1, "", "2 cells, found more than");
}

TEST(limits_exit_with_1) {
    expect("solver knight 2001", 1, "", "limits of 1 to 2000");
    expect("solver knight 99999999999999999999", 1, "", "size 99999999999999999999 is outside");
    expect("echo 2001 | solver knight", 1, "", "stdin:1: size 2001 is past the limit of 2000");
    expect("solver knight 5001 --move 1,2", 1, "", "limits of 1 to 5000");
    expect("solver knight 201 --to 1,1", 1, "", "limit of 200");
    expect("solver knight 4 --strict", 1, "", "judge's limits of 5 to 25");
    expect("solver knight 1001 --format svg", 1, "", "limit of 1000");
    expect("solver knight 1001 --move 1,2 --map --format svg", 1, "", "limit of 1000 for a map");
    expect("solver knight 1401 --move 433,968 --format svg", 1, "", "limit of 20000");
    expect("awk 'BEGIN { print 50; for (i = 0; i < 2500; i++) printf \"%d%s\", "
           "i ? (i + int(i / 50) + 1) % 2 : 2, (i % 50 == 49 ? \"\\n\" : \"\") }' | solver bishop",
           1, "", "stdin:1: the board's 1249 enemies are past the limit of 1000");
}

TEST(a_size_exactly_at_a_limit_is_answered) {
    expect("echo 5000 | solver knight --move 4999,4999", 0, "1\n", "");
    expect("for n in 5 25; do solver knight $n --strict | wc -l; done | xargs", 0, "4 24\n", "");
    assert_says(shell("solver knight 1000 --move 999,999 --map --format svg"), 0, "on 1000x1000");
    assert_says(shell("solver knight 1401 --move 433,968 --to 1399,919 --format svg"), 0,
                ": 20000 leaps");
    expect("{ echo 10000; echo 2; } | solver bishop", 1, "",
           "stdin:2: expected 10000 cells, found 1");
    expect("echo 10001 | solver bishop", 1, "", "size 10001 is past the limit of 10000");
    /* The table for n = 2000 takes long, so the next refusal has to show that the size passed. */
    expect("solver knight 2000 --format svg", 1, "",
           "size 2000 is past the limit of 1000 for a table");
}

TEST(the_build_without_make_names_every_folder) {
    expect("cd \"$ROOT\"; grep 'gcc -std=c11' src/platform/README.md | tr ' ' '\\n' | grep '^src/' "
           "| sort "
           ">\"$SCRATCH/named\"; "
           "find src -name '*.c' | sed 's|[^/]*$|*.c|' | sort -u | diff - \"$SCRATCH/named\"",
           0, "", "");
}

TEST(a_stack_of_128_kb_is_enough) {
    const char *const commands[] = {
        "echo 23 2 $(yes 0 1 | head -n 11) $(yes 0 | head -n 506) | solver bishop",
        "solver bishop --generate 1 --size 30 --enemies 10 | solver bishop --format explain",
        "solver bishop --generate 1 --size 100 --enemies 100 | solver bishop --format svg",
        "solver bishop --generate 1 --size 300 --enemies 1000 | solver bishop --time-limit 1",
        "solver knight 150 --format svg",
        "solver knight 200 --move 1,2 --format svg",
        "solver knight 200 --move 1,2 --map --format explain",
        "mkdir small && solver bishop -q --suite small && solver knight -q --suite small",
        "solver stress -q --timeout 1e6 bishop flawed nearest | grep -q Replay",
        "solver stress -q --timeout 1e6 knight flawed knight-forward | grep -q Replay"};
    for (int i = 0; i < COUNT(commands); i++) {
        const Outcome got = shell("export TEST_CLOCK=steps; ulimit -s 128 && %s", commands[i]);
        assert_true(got.status == 0 || got.status == 3);
        assert_string_equal(got.err, "");
    }
}

TEST(strict_answers_only_after_the_end) {
    expect("solver bishop --strict " BOARD " " BOARD, 0, ANSWER ANSWER, "all 2 inputs");
    expect("(cat " BOARD "; echo) | solver bishop --strict", 1, "", "stdin:7: blank line");
}

TEST(strict_names_every_bad_file_and_answers_up_to_the_first) {
    const Outcome got = shell("cp " BOARD " a.in; echo 0 >b.in; cp a.in c.in; sed 's/ /,/' a.in "
                              ">d.in; solver bishop --strict a.in b.in c.in d.in e.in");
    assert_int_equal(got.status, 1);
    assert_string_equal(got.out, ANSWER);
    assert_contains(got.err, "solver: b.in:1: ");
    assert_contains(got.err, "\nsolver: d.in:2: ");
    assert_contains(got.err, "\nsolver: e.in: cannot open");
    assert_lacks(got.err, "c.in");
    expect("solver bishop b.in d.in e.in 2>&1 | cut -d : -f 2", 0, " b.in\n", "");
}

TEST(an_empty_line_stands_between_two_explanations) {
    expect("echo 1 >one; solver knight --format explain one >a; { cat a; echo; cat a; } >b; "
           "solver knight --format explain one one | cmp - b && head -c 16 a",
           0, "The fewest leaps", "");
}

TEST(failed_reads_and_writes_exit_with_1) {
    expect("solver bishop <.", 1, "", "cannot read");
    expect("solver knight 5 >&-", 1, "", "cannot write");
    expect("solver --help >&-", 1, "", "cannot write");
    expect("solver bishop --generate 1 >&-", 1, "", "cannot write");
    need("test -w /dev/full");
    expect("yes 5 | solver knight >/dev/full", 1, "", "cannot write");
}

int main(void) {
    return run_suite(shell_enter, shell_leave);
}
