/* `solver stress` on several solutions, and on folders of them. */
#include "base/text.h"
#include "support/reports.h"

#define CLASS                                                                                      \
    "mkdir -p subs; cd subs; rm -rf *; echo flawed knight >ok.py; echo 'flawed knight | xargs' "   \
    ">spaces.py; echo flawed knight-forward >wrong.py; echo 'read n; test $n != 6 || work 10001; " \
    "echo $n | flawed knight' >slow.py; echo exit 1 >crash.py; echo junk >broken.c; cd ..; "

TEST(several_source_files_are_each_tested_and_get_a_line) {
    Outcome got = shell("%s" STRESS "--jobs 1 --cases 3 knight subs/*", CLASS);
    assert_says(got, 1, "\n== subs/ok.py\nAll 3 ");
    assert_string_equal(
        strstr(got.out, "\n\nsubs/broken.c"),
        "\n\nsubs/broken.c   does not compile\n"
        "subs/crash.py   crash on case 1 (n = 5), saved as stress-failure.in\n"
        "subs/ok.py      3 cases passed, the slowest in 0.000 s\n"
        "subs/slow.py    time-out on case 2 (n = 6), saved as stress-failure-2.in\n"
        "subs/spaces.py  3 cases had the right values, the slowest in 0.000 s, but a judge may "
        "reject their layout\n"
        "subs/wrong.py   wrong answer on case 1 (n = 5), saved as stress-failure.in\n"
        "\n1 of 6 passed, 1 more passed with a doubt, 3 failed, 1 could not be tested.\n");
    assert_contains(got.out, "== subs/broken.c\nsolver: subs/broken.c does not compile. ");
    assert_contains(got.out, "    subs/broken.c:1:1: error: ");
    assert_contains(got.out, "--input stress-failure.in --jobs 1 knight subs/wrong.py\n");
    assert_says(shell(STRESS "--cases 1 knight subs/ok.py subs/spaces.py"), 0, "1 of 2");
    assert_says(shell(STRESS "--cases 1 knight subs/broken.c subs/ok.py"), 2, "1 of 2");
    assert_says(shell(STRESS "--cases 1 knight subs/crash.py subs/broken.c"), 1, "0 of 2");

    /* It fails and removes its interpreter, so its second run cannot start. Its input is still
     * saved. */
    got = shell(
        "mkdir lone; cp fake/python3 lone; echo 'rm \"$0\"' >gone.py; s=$(command -v solver); "
        "ln -s $(command -v rm) lone; PATH=$PWD/lone $s stress --cases 1 knight gone.py "
        "subs/ok.py");
    assert_says(got, 2, "saved as stress-failure.in; then the test broke off\n");
}

TEST(no_file_of_a_list_is_dropped) {
    expect(CLASS STRESS "knight subs/ok.py wrnog.c subs/wrong.py none.txt", 2, "",
           "solver: cannot test 'wrnog.c': there is no such file\n"
           "solver: cannot test 'none.txt': there is no such file\n");
    const Outcome got =
        shell("mkdir subs/more; : >subs/A.md; : >subs/p.txt; " STRESS
              "--cases 1 knight subs/A.md subs/ok.py subs/p.txt subs/more subs/ok.py");
    assert_says(
        got, 2,
        "\nsubs/A.md   not tested: its ending is none of .c .cpp .cs .java .kt .py .js .rs .go\n");
    assert_line(got.out, "^subs/p.txt", "ending");
    assert_line(got.out, "^subs/more", "folder");
    assert_line(got.out, "^2 of 5", "3");
    assert_says(shell("rmdir subs/more; " STRESS "knight subs/wrong.py subs/p.txt subs/crash.py"),
                1, "\nsubs/crash.py  crash on case 1");
}

TEST(a_program_beside_its_source_does_not_hide_the_list) {
    Outcome got = shell("%s"
                        "cp $(command -v flawed) subs/ok; " FIVE "subs/ok subs/ok.py subs/wrong.py",
                        CLASS);
    assert_says(got, 1, "");
    assert_line(got.out, "^subs/wrong.py", "wrong answer");
    got = shell(FIVE "subs/ok knight subs/spaces.py subs/wrong.py");
    assert_doubted(got, 1, "2 source files");
    assert_first_line(shell(FIVE "true subs/ok.py subs/wrong.py").out, "^Wrong", "2 source files");
}

TEST(a_program_named_by_its_path_does_not_hide_even_one_source) {
    const Outcome got =
        shell("mkdir old; cd old; printf '#!/bin/sh\\nflawed knight' >a.out; chmod +x a.out; "
              ": >main.c; " FIVE "./a.out main.c");
    assert_doubted(got, 1, "main.c was only an argument of ./a.out");
    assert_passed(shell("cp old/a.out old/python3; " FIVE "old/python3 a.py"), 1);
    assert_doubted(shell(FIVE "old/python3 a.c"), 1, "a.c");
    assert_passed(shell(FIVE "flawed knight a.c"), 1);
}

#define ROOM "rm -rf room; mkdir room; echo flawed knight | tee room/b.py >room/a.py; "

TEST(a_folder_stands_for_its_files_in_the_order_of_their_names) {
    expect(ROOM "echo false >room/.hidden.py; " FIVE "room/ | grep -o '^[= ]*room/[^ ]*' | xargs",
           0, "== room/a.py == room/b.py room/a.py room/b.py\n", "");
    assert_says(shell(FIVE "room"), 0, "\n\n2 of 2 passed.\n");
}

TEST(the_other_files_of_a_folder_are_named_together_and_do_not_count) {
    const Outcome got =
        shell(ROOM "cd room; : >README; : >a.rb; mkfifo p.py; mkdir out; cd ..; " FIVE "room");
    assert_says(got, 0,
                " s\n\nNot tested, and not counted as solutions: room/README, room/a.rb, room/out, "
                "room/p.py\n"
                "\n2 of 2 passed.\n");
    assert_says(shell("mkdir room/in; : >room/in/a.py; " FIVE "room"), 2,
                "room/in    not tested: it is a folder in a folder; name it too");
}

TEST(a_named_file_counts_unless_it_is_a_saved_input_or_a_sources_program) {
    const struct {
        const char *setup;
        int status;
    } cases[] = {{": >stress-failure-2.in", 0},
                 {": >a; chmod +x a", 0},
                 {": >a.exe", 0},
                 {": >a.out", 0},
                 {": >a.class", 0},
                 {": >a.jar", 0},
                 {": >a.o", 0},
                 {": >a", 2},
                 {": >c; chmod +x c", 2},
                 {": >c.exe", 2},
                 {": >a.rb", 2}};
    for (int i = 0; i < COUNT(cases); i++)
        assert_says(shell(ROOM "(cd room; %s); " FIVE "room/*", cases[i].setup), cases[i].status,
                    cases[i].status == 0 ? "\n2 of 2" : "\n2 of 3");
    assert_says(shell(ROOM "mkfifo room/p.py; " FIVE "room/*"), 2,
                "not tested: it is a pipe or a device");
}

TEST(a_folder_without_a_source_counts_once_and_says_what_it_has) {
    const Outcome got =
        shell(ROOM "mkdir -p all/a all/b all/c/src all/d; mv room all/e; cd all; : >b/work.zip; "
                   "touch c/src/a.py d/1 d/2 d/3 d/4 d/5; " FIVE "*");
    assert_says(got, 2,
                "a       not tested: this folder is empty, or has only hidden files\n"
                "b       not tested: this folder has no source file, only work.zip\n"
                "c       not tested: this folder has no source file, only src/; to test its "
                "folders, give c/*\n"
                "d       not tested: this folder has no source file, only 1, 2, 3 and 2 more\n");
    assert_line(got.out, "^2 of 6", "4");
}

TEST(a_folder_that_we_cannot_read_gives_that_cause) {
    need(CAN_LOCK);
    const Outcome got = shell(ROOM "mkdir -m 0 shut; " AS_A_USER
                                   "solver stress knight room shut --cases 1; rmdir shut");
    assert_line(got.out, "^shut", "cannot read", "Permission denied");
    assert_line(got.out, "^2 of 3");
}

TEST(a_lists_line_says_that_a_board_was_shrunk) {
    const Outcome got =
        shell(ROOM "solver bishop --generate 2 --size 40 >own; echo true >room/b.py; " STRESS
                   "bishop room --input own");
    assert_line(got.out, "^room/b.py", "own:1", "shrunk to n = 2");
}

TEST(each_student_may_have_a_folder) {
    shell("mkdir -p class/amy class/bob class/cy; echo flawed knight >class/amy/a.py; echo true "
          ">class/bob/a.py; : >class/README");
    const char *const commands[] = {FIVE "class/*", "cd class; " FIVE "*",
                                    FIVE "class/amy/a.py class/[bcR]*",
                                    "cd class; " FIVE "amy bob cy README"};
    for (int i = 0; i < COUNT(commands); i++) {
        const Outcome got = shell("export LC_ALL=C; %s", commands[i]);
        assert_says(got, 1, "");
        assert_line(got.out, "^1 of 4", "1 failed", "2");
        assert_line(got.out, "bob/a.py", "wrong answer");
        assert_line(got.out, "cy", "empty");
    }
    expect(FIVE "class", 2, "", " class/*\n");
    expect(FIVE "class/", 2, "", " class/*\n");
}

TEST(the_star_that_we_suggest_can_be_pasted) {
    const Outcome got =
        shell("mkdir -p \"amy's class/a\"; echo flawed knight >\"amy's class/a/a.py\"; "
              "eval \"solver stress --cases 1 knight $(solver stress knight amy* 2>&1 | sed 's/.* "
              "give //')\"");
    assert_says(got, 0, "\n1 of 1 passed");
}

TEST(a_command_stays_one_beside_a_folder_of_its_name) {
    assert_passed(shell(ROOM "mv room sh; " FIVE "sh sh/a.py"), 1);
    assert_says(shell(FIVE "sh"), 0, "\n2 of 2");
    assert_says(shell(STRESS "knight sh --cases 1"), 0, "\n2 of 2");
}

TEST(names_line_up_in_any_script) {
    /* Each name takes 7 columns. The third is one Korean letter in three parts, as a Mac saves it.
     */
    const char *const names[] = {"abcd.py", KOREAN ".py",
                                 "ab\xE1\x84\x87\xE1\x85\xA2\xE1\x86\xA8.py", "abce\xCC\x81.py"};
    const Outcome got =
        shell("touch abcdef.py %s %s %s %s; " FIVE "abcdef.py %s %s %s %s", names[0], names[1],
              names[2], names[3], names[0], names[1], names[2], names[3]);
    for (int i = 0; i < COUNT(names); i++)
        assert_line(got.out, phrase("^%s    wrong", names[i]).text);
}

TEST(every_word_after_a_source_is_ours) {
    assert_passed(shell(ROOM STRESS "knight room/a.py --cases 2"), 2);
    Outcome got = shell("echo work 6000 >late.py; " STRESS
                        "knight room/a.py --cases=1 late.py --timeout 5 -q");
    assert_line(got.out, "^Time-out", "5 s");
    assert_line(got.out, "^1 of 2", "1 failed");
    assert_line(got.out, "^Replay", "--timeout 5 --quiet knight late.py");
    expect(FIVE "room/a.py clas", 2, "", "'clas'");
    expect(FIVE "room/a.py --its-option", 2, "", "unknown option '--its-option'");
    assert_says(shell("mkdir -p only/folders; " FIVE "room/a.py only"), 2, "\n1 of 2");
    assert_says(shell("cp room/a.py ./-b.py; " FIVE "room/a.py -- -b.py"), 0, "\n2 of 2");
    assert_says(shell(FIVE "room/a.py --help"), 0, "Usage: solver stress");
}

TEST(inputs_and_solutions_may_stand_in_any_order) {
    const Outcome got = shell(
        ROOM "for n in 5 6 7 8; do echo $n >n$n; done; echo 'echo $(cat) >>\"$SCRATCH/seen\"; "
             "tail -n 1 \"$SCRATCH/seen\" | flawed knight' >room/b.py; " STRESS
             "--jobs 1 knight room/a.py --input=n5 --input=n7 room/b.py --input=n6 --input=n8; "
             "xargs <seen");
    assert_line(got.out, "^room/a.py", "4 cases");
    assert_line(got.out, "^2 of 2");
    assert_line(got.out, "^5 7 6 8");
}

int main(void) {
    return run_suite(shell_enter_with_fake_python, shell_leave);
}
