/* `solver stress` on source files in the other languages. */
#include "support/shell.h"

TEST(an_executable_script_stays_a_command_with_its_languages_time) {
    const Outcome got =
        shell("printf '#!/bin/sh\\nwork 8000; flawed knight' >s.py; chmod +x s.py; " STRESS
              "--cases 2 knight ./s.py");
    assert_says(got, 0, "All 2 cases passed");
    assert_lacks(got.out, "Built with");
    assert_says(shell("printf '#!/bin/sh\\nwork 8001' >s.py; " STRESS "knight ./s.py"), 1,
                "Time-out after 8 s on case 1");
}

TEST(an_executable_script_that_cannot_start_is_a_source_file) {
    need_tool("python3 --version");
    const char *const first_lines[] = {"#!/nowhere/python3", "#!/usr/bin/env python3\\r"};
    for (int i = 0; i < COUNT(first_lines); i++) {
        const Outcome got =
            shell("{ printf '%s\\n'; cat " SOLUTIONS "bishop.py; } >s.py; chmod +x s.py; " STRESS
                  "--cases 1 bishop ./s.py",
                  first_lines[i]);
        assert_says(got, 0, "1 case passed");
        assert_contains(got.out, "Built with python3");
    }
}

TEST(java_runs_as_people_save_it) {
    need_tool("javac -version");
    assert_says(shell("export LC_ALL=C; " STRESS "--cases 4 bishop " SOLUTIONS "bishop.java"), 0,
                "boj.p25585.Main, with 5 s for each case.\n");
    const Outcome got = shell("iconv -f UTF-8 -t CP949 " WRONG "adds-gaps.java >" KOREAN
                              ".java; " STRESS "bishop " KOREAN ".java");
    assert_says(got, 1, "Wrong answer on case 3, 003-one-step");
    expect("{ echo 'class A { int a = x, b = y, c = z; } // " KOREAN
           "'; } | iconv -f UTF-8 -t CP949 >a.java; " STRESS "bishop a.java",
           2, "", "javac says:\n    a.java:1: error: cannot find symbol");
}

TEST(python_runs) {
    need_tool("python3 --version");
    assert_says(shell(STRESS "--cases 4 bishop " SOLUTIONS "bishop.py"), 0,
                "with 8 s for each case.\n");
    /* The syntax check must not import it in place of the library's module. */
    assert_says(shell("echo 'input(); print(1)' >traceback.py; " STRESS
                      "knight traceback.py; rm traceback.py"),
                0, "Your output has 1 value,");
    expect("echo 'def (' >a.py; " STRESS "knight a.py", 2, "", "SyntaxError");
    expect(STRESS "knight python3 missing.py", 2, "", "'missing.py': there is no such file");
}

static void assert_knows_only_five(const char *tool, const char *ending, const char *name) {
    need_tool(tool);
    const Outcome got =
        shell("cp " WRONG "knows-only-five%s %s; " STRESS "knight %s", ending, name, name);
    assert_says(got, 1, "Wrong answer on case 2, 002-size-6");
    assert_contains(got.out, "It is the table for n = 5.");
}

TEST(javascript_runs) {
    assert_knows_only_five("node --version", ".js", "A.JS");
}

TEST(kotlin_runs) {
    assert_knows_only_five("command -v kotlinc", ".kt", "1.kt");
}

TEST(rust_runs) {
    assert_knows_only_five("rustc --version", ".rs", "a.b.rs");
}

TEST(go_runs) {
    assert_knows_only_five("go version", ".go", "knight_test.go");
}

TEST(an_exception_names_the_users_own_file_and_line) {
    need_tool("javac -version");
    const Outcome got =
        shell("cp " WRONG "divides-by-zero.java Amy.JAVA; " STRESS "knight Amy.JAVA");
    assert_says(got, 1, "\nLook at Amy.JAVA:3.\nYour standard error:\n");
    assert_contains(got.out, "at Solution.main(Amy.JAVA:3)");
    assert_lacks(got.out, "works at all");
}

TEST(python_finds_its_library_first_and_then_the_users_modules) {
    need_tool("python3 --version");
    const Outcome got =
        shell("mkdir subs; cp " WRONG "forgets-import.py subs/queue.py; echo 1/0 >subs/heapq.py; "
              "echo VALUE = 1 >subs/mine.py; " STRESS "knight subs/queue.py");
    assert_says(got, 1,
                "(most recent call last):\n      File \"subs/queue.py\", line 5, in <module>\n"
                "        sys.stdin.read()\n");
    assert_contains(got.out, "NameError: name 'sys' is not defined");
}

TEST(python_runs_what_was_read_at_the_start) {
    need_tool("python3 --version");
    assert_says(shell("cp " WRONG "deletes-itself.py a.py; " STRESS "--jobs 1 knight a.py"), 1,
                "Wrong answer on case 2, 002-size-6");
    assert_int_equal(shell("test -e a.py").status, 1);
}

TEST(javascript_sees_the_judges_platform_and_input) {
    need_tool("node --version");
    const char *const paths[] = {"/dev/stdin", "dev/stdin"};
    for (int i = 0; i < COUNT(paths); i++)
        assert_says(
            shell(
                "echo \"Object.defineProperty(process, 'platform', {value: 'darwin'})\" >mac.cjs; "
                "export NODE_OPTIONS=\"-r \\\"$SCRATCH/mac.cjs\\\"\"; " STRESS
                "--cases 1 knight " SOLUTIONS "reads-as-at-the-judge.js %s",
                paths[i]),
            0, "1 case passed");
}

TEST(a_broken_tool_is_not_the_solutions_failure) {
    need_tool("javac -version");
    const Outcome got =
        shell("mkdir old; printf '#!/bin/sh\\necho class file is too new >&2; exit 1' >old/java; "
              "chmod +x old/java; PATH=$PWD/old:$PATH; " STRESS "bishop " SOLUTIONS "bishop.java");
    assert_int_equal(got.status, 2);
    assert_string_equal(got.err,
                        "solver: the tools for Java do not work here: even an empty program "
                        "fails with:\n    class file is too new\n");
    assert_lacks(got.out, "Crash");
}

/* So the empty program of each language must work. */
TEST(a_crash_on_the_first_case_is_the_solutions_failure) {
    need_tool(
        "python3 --version && node --version && rustc --version && go version && g++ --version");
    const char *const cases[][2] = {
        {"a.cpp", "int main() { return 3; }"},
        {"a.py", "raise SystemExit(3)"},
        {"a.mjs", "process.exit(3)"},
        {"a.rs", "fn main() { std::process::exit(3) }"},
        {"a.go", "package main; import \"os\"; func main() { os.Exit(3) }"}};
    for (int i = 0; i < COUNT(cases); i++) {
        const Outcome got =
            shell("echo '%s' >%s; " STRESS "knight %s", cases[i][1], cases[i][0], cases[i][0]);
        assert_says(got, 1, "Crash with exit status 3 on case 1");
        assert_string_equal(got.err, "");
    }
}

TEST(a_writer_that_is_never_closed_is_named) {
    need_tool("javac -version");
    const Outcome got = shell(STRESS "knight " WRONG "never-closes-writer.java");
    assert_says(got, 1,
                "\n\nYour source uses OUTPUT_PATH, but that file stayed empty. Flush or close the\n"
                "writer before the program ends.\nSo we judged its standard output, which starts:\n"
                "    debugging\n\nBuilt with");
}

int main(void) {
    return run_suite(shell_enter, shell_leave);
}
