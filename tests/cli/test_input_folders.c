/* Folders of inputs, in every mode. */
#include "base/text.h"
#include "support/reports.h"

#define CASES                                                                                      \
    "rm -rf cases; mkdir cases cases/dir.in; echo 6 >cases/b.in; echo 5 >cases/a.IN; echo junk | " \
    "tee cases/.c.in >cases/a.out; "

TEST(a_folder_of_inputs_stands_for_its_in_files) {
    expect(CASES "solver knight cases cases/b.in | wc -l | xargs; solver knight cases/ | head -n 1",
           0, "14\n4 4 2 8\n", "");
    expect("cd \"$ROOT/examples\"; export LC_ALL=C; solver bishop bishop >\"$SCRATCH/got\"; cat "
           "bishop/*.out | cmp - \"$SCRATCH/got\"",
           0, "", "");
    assert_passed(shell(STRESS "--input cases knight flawed knight"), 2);
    const Outcome got =
        shell("mkdir room; echo flawed knight >room/a.py; echo solver knight 5 >room/b.py; " STRESS
              "--input cases knight room");
    assert_line(got.out, "^Wrong", "case 2", "cases/b.in:1");
    assert_line(got.out, "^room/b.py", "cases/b.in:1");
    expect("solver bishop room", 1, "", "room: this folder has no file that ends in .in");
    expect("solver knight room", 2, "", "room: this folder");
}

TEST(strict_ends_with_a_count) {
    expect(CASES "solver knight --strict cases 2>&1 >/dev/null", 0,
           "solver: all 2 inputs are valid\n", "");
    expect("solver knight --strict cases/b.in 2>&1 >/dev/null; solver knight -q --strict cases "
           "2>&1 >/dev/null",
           0, "", "");
    expect("echo 4 >cases/0.in; solver knight --strict cases", 1, "",
           "\nsolver: 1 of 3 inputs is not valid\n");
    expect("solver knight --strict cases none cases/b.in", 1, "",
           "\nsolver: 2 of 5 inputs are not valid\n");
}

#define GROUPS                                                                                     \
    "rm -rf data; mkdir -p data/a/deep data/.old; echo 5 >data/a.in; echo 6 >data/a/deep/1.in; "   \
    "echo 7 >data/b.in; "

TEST(a_folder_stands_for_the_inputs_at_any_depth_in_the_order_of_their_paths) {
    expect(GROUPS "echo junk >data/.old/1.in; ln -s .. data/a/loop; ln -s a data/link.in; ln -s "
                  "b.in data/c.in; "
                  "solver knight data --format json | cut -d , -f 1 | tr -cd 0-9",
           0, "5677", "data/link.in");
    assert_passed(shell("ln -s data named; " STRESS "--input named knight flawed knight"), 4);
    const Outcome got = shell(GROUPS "echo 26 >data/a/bad.in; solver knight --strict data");
    assert_int_equal(got.status, 1);
    assert_line(got.err, "data/a/bad.in:1");
    assert_line(got.err, "1 of 4");
    expect("solver knight --strict data/a/deep 2>&1 >/dev/null", 0,
           "solver: the 1 input is valid\n", "");
}

TEST(each_linked_folder_that_we_leave_out_is_named) {
    expect("rm -rf data; mkdir data far; echo 5 >data/a.in; echo 0 >far/bad.in; ln -s ../far "
           "data/one; "
           "ln -s ../far data/two; solver knight --strict data 2>&1 >/dev/null",
           0,
           "solver: data/one: note: we left out this link to a folder; to read it, name it too\n"
           "solver: data/two: note: we left out this link to a folder; to read it, name it too\n"
           "solver: the 1 input is valid\n",
           "");
    expect("solver knight --strict data data/one >/dev/null", 1, "", "data/one/bad.in:1");
    assert_line(shell(STRESS "--input data knight flawed knight").err, "data/two", "link");
}

TEST(a_backslash_is_a_part_of_a_name) {
    expect("mkdir 'd\\'; echo 2 >'d\\/a.in'; solver knight 'd\\'", 0, "1\n", "");
    assert_line(shell("echo flawed knight >'d\\/a\\b.py'; " FIVE "'d\\'").out, "^d\\/a\\b.py",
                "1 case passed");
}

TEST(what_cannot_be_opened_below_a_folder_fails_in_the_same_way_in_each_mode) {
    const char *const modes[] = {"knight", "bishop"};
    for (int i = 0; i < COUNT(modes); i++)
        expect(phrase(GROUPS "ln -s nowhere data/0.in; solver %s data 2>&1", modes[i]).text, 1,
               "solver: data/0.in: cannot open: No such file or directory\n", "");
    need(CAN_LOCK);
    const char *const locks[][2] = {{"0", "data/a: cannot open"},
                                    {"400", "data/a/deep: cannot open"}};
    for (int i = 0; i < COUNT(locks); i++)
        expect(phrase(GROUPS "chmod %s data/a; " AS_A_USER
                             "solver knight data >/dev/null; echo $?; chmod 700 data/a",
                      locks[i][0])
                   .text,
               0, "1\n", locks[i][1]);
}

int main(void) {
    return run_suite(shell_enter_with_fake_python, shell_leave);
}
