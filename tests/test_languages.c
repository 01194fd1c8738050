/* `solver stress` on source files in the other languages. */
#include "support/shell.h"

TEST(an_executable_script_stays_a_command_with_its_languages_time) {
    const Outcome got =
        shell("printf '#!/bin/sh\\nwork 10000; flawed knight' >s.py; chmod +x s.py; " STRESS
              "--cases 2 knight ./s.py");
    assert_says(got, 0, "All 2 cases passed");
    assert_lacks(got.out, "Built with");
    assert_says(shell("printf '#!/bin/sh\\nwork 10001' >s.py; " STRESS "knight ./s.py"), 1,
                "Time-out after 10 s on case 1");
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
                "All 4 cases passed, but Baekjoon will not take the file as it is.\n\n"
                "Before you submit to Baekjoon:\n"
                "    It runs only a class Main that is in no package. Yours is boj.p25585.Main.\n");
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
                "Built with python3; 5 s for each case.\n");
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

TEST(csharp_runs_and_leaves_nothing_behind) {
    need_tool("dotnet --list-sdks | grep .");
    const Outcome got =
        shell("mkdir sharp home; cp " WRONG "knows-only-five.cs sharp; cd sharp; "
              "HOME=$SCRATCH/home solver stress knight *.cs; find . ../home -type f | sort");
    assert_says(got, 0, "It is the table for n = 5.");
    assert_contains(got.out, "five.cs\n./knows-only-five.cs\n./stress-failure.in\n");
    assert_lacks(got.out, "../home");
}

TEST(a_rust_edition_is_a_dialect) {
    need_tool("rustc --version");
    /* From 2021 on, an array's into_iter gives values and no references. */
    assert_says(
        shell(
            "echo 'fn main() { for x in [0].into_iter() { println!(\"Undertaker\\\\n{}\", *x) } }' "
            ">a.rs; " STRESS "--cases 1 bishop a.rs"),
        0, "1 case passed, but it compiles only as Rust 2018.\n");
}

TEST(java_finds_baekjoons_property) {
    need_tool("javac -version");
    assert_says(shell("echo 'class Main { public static void main(String[] a) { if "
                      "(System.getProperty(\"BOJ\") "
                      "!= null) System.out.printf(\"Undertaker%%n0\"); } }' >a.java; " STRESS
                      "--cases 1 bishop a.java"),
                0, "1 case passed.\n");
}

TEST(an_exception_in_a_thread_is_pointed_to) {
    need_tool("python3 --version");
    const Outcome got = shell("printf 'import threading\\ndef f():\\n  1 / 0\\n"
                              "threading.Thread(target=f).start()' >a.py; " FIVE "a.py");
    assert_says(got, 1, "Its standard error may say why.\nLook at a.py:3:\n    1 / 0\n");
    assert_contains(got.out, "    ZeroDivisionError: ");
    assert_lacks(got.out, "nothing calls");
}

TEST(a_module_of_ones_own_passes_but_not_at_the_judge) {
    need_tool("python3 --version");
    assert_says(
        shell("echo 'print(\"Undertaker\", 0, sep=chr(10))' >own.py; echo import own >a.py; " STRESS
              "--cases 1 bishop a.py own.py"),
        0,
        "\na.py    1 case passed, the slowest in 0.000 s, but Baekjoon will not take the "
        "file as it is\nown.py  1 case passed, the slowest in 0.000 s\n");
}

TEST(go_without_a_cache_is_no_error_of_the_solution) {
    need_tool("go version");
    expect("export GOCACHE=off; " FIVE WRONG "knows-only-five.go", 2, "",
           "the tools for Go do not work here");
}

TEST(an_exception_names_the_users_own_file_and_line) {
    need_tool("javac -version");
    const Outcome got =
        shell("cp " WRONG "divides-by-zero.java Amy.JAVA; " STRESS "knight Amy.JAVA");
    assert_says(got, 1, "\nLook at Amy.JAVA:3:\n");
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
        shell("mkdir old; printf '#!/bin/sh\\necho class file is too new; exit 1' >old/java; "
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
    assert_says(
        got, 1,
        "\n\nYour source uses OUTPUT_PATH, but that file stayed empty, so we judged standard\n"
        "output. Flush or close the writer before the program ends.\n");
    assert_contains(got.out, "Your output starts:\n    debugging\n");
}

int main(void) {
    return run_suite(shell_enter, shell_leave);
}
