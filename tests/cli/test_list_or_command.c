/* Which words of `solver stress` are files to test, which are inputs, and which are a command. */
#include "base/text.h"
#include "stress/search/verdict.h"
#include "support/reports.h"

/* Makes an empty folder, and enters it. Each file that `trap_file` makes there leaves a mark if it
 * is run, and so does the program cpp, which also overwrites its second argument. */
#define ROOM                                                                                       \
    "rm -rf room ran; mkdir room; cd room; export LC_ALL=C; "                                      \
    "trap_file() { { echo \"$2\"; echo ': >\"$SCRATCH/ran\"'; } >\"$1\"; chmod +x \"$1\"; }; "

/* Tests what the words name, after a setup. No file may change, and none but a source may run. */
static Outcome test_harmlessly(const char *setup, const char *words) {
    write_script("fake/cpp", ": >\"$SCRATCH/ran\"; : >\"$2\"");
    const Outcome got =
        shell(ROOM "%s; cp -R . ../before; solver stress --cases 1 knight %s; s=$?; "
                   "diff -r . ../before && test ! -e ../ran || s=99; rm -r ../before; exit $s",
              setup, words);
    assert_int_not_equal(got.status, 99);
    return got;
}

#define RIGHT "echo flawed knight | tee main.py >sol.py"

TEST(a_star_never_runs_a_folder_that_is_named_like_a_program) {
    Outcome got = test_harmlessly("mkdir cpp; " RIGHT, "*");
    assert_says(got, 2, "\n2 of 3 passed");
    assert_contains(got.out, "\ncpp      not tested: this folder is empty, or has only hidden "
                             "files; if you meant it as a command, put env before it\n");
    got = test_harmlessly("mkdir cpp; " RIGHT "; cp sol.py cpp", "*");
    assert_says(got, 0, "\n3 of 3 passed");
    assert_line(got.out, "^cpp ", "did not run", "env");
    got = test_harmlessly("mkdir cpp; echo mine | tee x >y", "*");
    assert_int_equal(got.status, 2);
    assert_line(got.err, "cpp: ", "did not run", "env");
}

TEST(a_star_runs_no_file_on_a_disk_where_all_are_executable) {
    const char *const first_lines[] = {"", "#!/bin/sh"};
    for (int i = 0; i < COUNT(first_lines); i++) {
        const Phrase setup =
            phrase("mkdir class; cd class; " RIGHT "; trap_file README.md '%s'; chmod +x *; cd ..",
                   first_lines[i]);
        const Outcome got = test_harmlessly(setup.text, "class/*");
        assert_says(got, 2, "\n2 of 3 passed");
        assert_line(got.out, "^class/README.md", "not tested");
    }
}

TEST(two_first_words_in_one_folder_are_a_list) {
    Outcome got = test_harmlessly(RIGHT "; trap_file wrap.sh '#!/bin/sh'", "./wrap.sh ./sol.py");
    assert_says(got, 2, "\n1 of 2 passed");
    assert_line(got.out, "^./wrap.sh", "not tested", "env");
    got = test_harmlessly("mkdir cpp; : >a.rb", "cpp a.rb");
    assert_int_equal(got.status, 2);
    assert_line(got.err, "cpp: ", "env");
    got = test_harmlessly(RIGHT "; trap_file sol '#!/bin/sh'", "./sol ./sol.py");
    assert_says(got, 0, "\n1 of 1 passed");
    assert_line(got.out, "^./sol ", "env");
}

TEST(only_a_word_that_can_start_is_called_a_possible_command) {
    assert_lacks(test_harmlessly(RIGHT "; : >notes.txt", "notes.txt sol.py").out, " env ");
    assert_lacks(test_harmlessly(RIGHT "; trap_file a.out '#!/bin/sh'", "*").out, " env ");
    assert_lacks(test_harmlessly(RIGHT "; chmod +x *", "./*").out, " env ");
}

TEST(other_words_stay_a_command) {
    const char *const commands[] = {
        "go run a.go", ".venv/bin/python a.py", "./wrap.sh a.py", "env ./wrap.sh ./a.py",
        "env go a.go", "go src/a.go",           "go -V"};
    write_script("fake/go", "flawed knight");
    expect(ROOM "mkdir -p go src .venv/bin; touch a.go a.py src/a.go; cp ../fake/go wrap.sh; cp "
                "wrap.sh .venv/bin/python",
           0, "", "");
    for (int i = 0; i < COUNT(commands); i++)
        assert_first_line(shell("cd room; " FIVE "%s", commands[i]).out, "^1 case passed");
}

TEST(files_and_folders_in_different_places_stay_a_list) {
    assert_says(test_harmlessly(RIGHT "; mkdir -p a b/c; cp sol.py a; cp sol.py b/c", "a b/c"), 0,
                "\n2 of 2");
    assert_says(test_harmlessly(RIGHT "; mkdir a; : >a/notes", "a/notes sol.py"), 2, "\n1 of 2");
}

TEST(no_file_is_handed_to_a_shell) {
    Outcome got = test_harmlessly("trap_file text ''", "./text");
    assert_int_equal(got.status, 2);
    assert_string_equal(
        got.err, "solver: cannot run './text': it is no program for this computer, and we hand no "
                 "file to a shell. If it is a script, give it a first line such as #!/bin/sh\n");
    got = test_harmlessly("mkdir bin; trap_file bin/text ''; PATH=$PWD/bin:$PATH", "text");
    assert_int_equal(got.status, 2);
    assert_line(got.err, "'text'", "#!");
    got = test_harmlessly("trap_file text ''; : >a.c; export CC=./text", "a.c");
    assert_int_equal(got.status, 2);
    assert_line(got.err, "CC=./text", "#!");
}

TEST(a_program_is_the_first_on_the_path_that_can_start) {
    write_script("tool", "flawed knight");
    expect("mkdir -p one two/tool; : >one/tool", 0, "", "");
    assert_passed(shell("PATH=/nowhere:one/tool:one:two:$PATH:; " FIVE "tool"), 1);
    expect("rm tool; PATH=one:$PATH; " FIVE "tool", 2, "", "'tool': Permission denied");
}

TEST(input_takes_the_files_of_a_star_anywhere_on_the_line) {
    const char *const lines[] = {
        "--input data/*.in knight sol.py", "knight --input data/*.in sol.py",
        "knight sol.py --input data/*.in", "knight --input input/*.txt flawed knight",
        "--input=data/5.in data/6.in --input=data/7.in knight sol.py"};
    expect(ROOM RIGHT
           "; mkdir data input; for n in 5 6 7; do echo $n | tee data/$n.in >input/$n.txt; done",
           0, "", "");
    for (int i = 0; i < COUNT(lines); i++)
        assert_passed(shell("cd room; solver stress %s", lines[i]), 3);
}

TEST(but_no_source_and_no_word_without_an_ending) {
    assert_passed(
        shell(ROOM RIGHT "; echo 5 >five.py; solver stress knight --input five.py sol.py"), 1);
    assert_says(shell("cd room; mkdir data class; echo 5 >data/a.in; mv sol.py class; solver "
                      "stress knight --input data class"),
                0, "\n1 of 1");
    assert_says(shell("cd room; mv data/a.in class; cd class; solver stress knight --input . ."), 0,
                "\n1 of 1");
}

TEST(an_option_of_ours_in_a_command_is_said_to_be_the_programs) {
    write_script("k", "flawed knight");
    Outcome got = shell("echo 7 >mine.in; " STRESS "knight ./k --input mine.in");
    assert_first_line(got.out, "^All 21 cases passed, but --input went to your program, as our "
                               "options must stand before a command.");
    assert_doubted(shell(FIVE "./k -x --seed=5 -q"), 1, "--seed=5");
    assert_passed(shell(FIVE "./k --inputs -x"), 1);
    got = shell("echo work 3000 >slow.sh; " FIVE "sh slow.sh --timeout 5");
    assert_failed(got, VERDICT_TIME_OUT, 1);
    assert_first_line(got.out, "2 s", "--timeout went");
}

int main(void) {
    return run_suite(shell_enter_with_fake_python, shell_leave);
}
