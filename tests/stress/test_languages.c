/* `solver stress` on source files in the other languages. */
#include "base/text.h"
#include "stress/rules/language.h"
#include "stress/search/verdict.h"
#include "support/reports.h"

TEST(an_executable_script_is_a_source_file_unless_env_runs_it) {
    need_tool("python3 --version");
    shell("printf '#!/usr/bin/env python3\\nimport os\\nif \"ONLINE_JUDGE\" not in os.environ: "
          "open(\"output.txt\", \"w\")\\n' "
          "| cat - " SOLUTIONS "bishop.py >s.py; chmod +x s.py; echo mine >output.txt");
    assert_passed(shell(STRESS "--cases 1 bishop ./s.py"), 1);
    expect("cat output.txt", 0, "mine\n", "");
    assert_line(shell("unset PYTHONIOENCODING; " STRESS "--cases 1 bishop env ./s.py").out,
                "slowest", "5 s");
    expect("cat output.txt", 0, "", "");
}

TEST(java_runs_as_people_save_it) {
    need_tool("javac -version");
    Outcome got = shell("export LC_ALL=C; " STRESS "--cases 3 bishop " SOLUTIONS "bishop.java");
    assert_doubted(got, 3, "Baekjoon");
    assert_line(got.out, "boj.p25585.Main");
    got = shell("iconv -f UTF-8 -t CP949 " WRONG "adds-gaps.java >" KOREAN ".java; " STRESS
                "bishop " KOREAN ".java");
    assert_failed(got, VERDICT_WRONG, 3);
    expect("{ echo 'class A { int a = x, b = y, c = z; } // " KOREAN
           "'; } | iconv -f UTF-8 -t CP949 >a.java; " STRESS "bishop a.java",
           2, "", "\n    a.java:1: error: cannot find symbol");
}

TEST(python_runs) {
    need_tool("python3 --version");
    const Outcome got = shell(STRESS "--cases 4 bishop " SOLUTIONS "bishop.py");
    assert_passed(got, 4);
    assert_line(got.out, "^Built", "python3", "5 s");
    assert_lacks(got.out, "undefined");
    /* The syntax check must not import it in place of the library's module. */
    assert_says(shell("echo 'input(); print(1)' >traceback.py; " STRESS
                      "knight traceback.py; rm traceback.py"),
                0, " 1 value");
    expect("echo 'def (' >a.py; " STRESS "knight a.py", 2, "", "SyntaxError");
    expect(STRESS "knight python3 missing.py", 2, "", "'missing.py': there is no such file");
}

static void assert_knows_only_five(const char *tool, const char *ending, const char *name) {
    need_tool(tool);
    const Outcome got =
        shell("cp " WRONG "knows-only-five%s %s; " STRESS "knight %s", ending, name, name);
    assert_failed(got, VERDICT_WRONG, 2);
    assert_line(got.out, "^    8 4 -1 1");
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
    assert_knows_only_five("command -v go", ".go", "knight_test.go");
    assert_line(shell(FIVE "knight_test.go").out, "^Built", "-tags ONLINE_JUDGE;");
}

TEST(csharp_runs_as_people_save_it_and_leaves_no_data_behind) {
    need_tool("dotnet --list-sdks | grep .");
    const Outcome got = shell("mkdir sharp home; iconv -f UTF-8 -t CP949 " WRONG
                              "knows-only-five.cs >sharp/five.cs; cd sharp; "
                              "HOME=$SCRATCH/home solver stress knight *.cs; find . ../home -type "
                              "f | grep -v /NuGet/Migrations/ | sort");
    assert_line(got.out, "^    8 4 -1 1");
    assert_contains(got.out, "five.cs\n./five.cs\n./stress-failure.in\n");
    assert_lacks(got.out, "../home");
}

TEST(a_file_that_a_tool_cannot_read_has_its_encoding_named) {
    need_tool("python3 --version && rustc --version && command -v go");
    const char *const cases[][2] = {{"a.py", KOREAN " = 1"},
                                    {"a.rs", "fn main() {} // " KOREAN},
                                    {"a.go", "package main; func main() {} // " KOREAN}};
    for (int i = 0; i < COUNT(cases); i++)
        expect(phrase("echo '%s' | iconv -f UTF-8 -t CP949 >%s; " FIVE "%s", cases[i][1],
                      cases[i][0], cases[i][0])
                   .text,
               2, "", "CP949");
    /* gcc reads such a comment, so the typo has nothing to do with it. */
    const Outcome got =
        shell("printf '// " KOREAN "\\nint a = typo;' | iconv -f UTF-8 -t CP949 >a.c; " FIVE "a.c");
    assert_line(got.err, "a.c:2:");
    assert_lacks(got.err, "CP949");
}

TEST(so_has_java_that_is_neither_utf8_nor_cp949) {
    need_tool("javac -version");
    expect("printf 'class Main {}\\n// caf\\351\\n' >a.java; " FIVE "a.java", 2, "",
           "\nLine 2 is not in UTF-8, but in another encoding, such as Korean CP949.\nSave the "
           "file as UTF-8.\n");
}

TEST(a_rust_edition_is_a_dialect) {
    need_tool("rustc --version");
    /* From 2021 on, an array's into_iter gives values and no references. */
    assert_doubted(
        shell(
            "echo 'fn main() { for x in [0].into_iter() { println!(\"Undertaker\\\\n{}\", *x) } }' "
            ">a.rs; " STRESS "--cases 1 bishop a.rs"),
        1, "Rust 2018");
}

TEST(java_finds_baekjoons_property) {
    need_tool("javac -version");
    assert_passed(shell("echo 'class Main { public static void main(String[] a) { if "
                        "(System.getProperty(\"BOJ\") "
                        "!= null) System.out.printf(\"Undertaker%%n0\"); } }' >a.java; " STRESS
                        "--cases 1 bishop a.java"),
                  1);
}

TEST(an_exception_in_a_thread_is_pointed_to) {
    need_tool("python3 --version");
    const Outcome got = shell("printf 'import threading\\ndef f():\\n  1 / 0\\n"
                              "threading.Thread(target=f).start()' >a.py; " FIVE "a.py");
    assert_failed(got, VERDICT_WRONG, 1);
    assert_points_at(got, "a.py:3");
    assert_line(got.out, "^    1 / 0");
    assert_contains(got.out, "    ZeroDivisionError: ");
    assert_lacks(got.out, "flush");
}

TEST(a_module_of_ones_own_passes_but_not_at_the_judge) {
    need_tool("python3 --version");
    const Outcome got =
        shell("echo 'print(\"Undertaker\", 0, sep=chr(10))' >own.py; echo import own >a.py; " STRESS
              "--cases 1 bishop a.py own.py");
    assert_says(got, 0, "");
    assert_line(got.out, "^a.py ", "1", " but ", "Baekjoon");
    assert_lacks(strstr(got.out, "\nown.py "), " but ");
}

TEST(go_without_a_cache_is_no_error_of_the_solution) {
    need_tool("command -v go");
    expect("export GOCACHE=off; " FIVE WRONG "knows-only-five.go", 2, "",
           "the tools for Go do not work here");
}

TEST(an_exception_names_the_users_own_file_and_line) {
    need_tool("javac -version");
    const Outcome got =
        shell("cp " WRONG "divides-by-zero.java Amy.JAVA; " STRESS "knight Amy.JAVA");
    assert_failed(got, VERDICT_CRASH, 1);
    assert_points_at(got, "Amy.JAVA:3");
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
    assert_failed(shell("sed \"s|FOLDER|$PWD|\" " WRONG "deletes-itself.py >a.py; " STRESS
                        "--jobs 1 knight a.py"),
                  VERDICT_WRONG, 2);
    assert_int_equal(shell("test -e a.py").status, 1);
}

TEST(javascript_sees_the_judges_platform_and_input) {
    need_tool("node --version");
    const char *const paths[] = {"/dev/stdin", "dev/stdin"};
    shell("mkdir mac; echo \"Object.defineProperty(process, 'platform', {value: 'darwin'})\" "
          ">mac/mac.cjs");
    write_script("mac/node", "test $1 = -p && exec echo \"$0\"; PATH=${PATH#*:}; exec node -r "
                             "\"$SCRATCH/mac/mac.cjs\" \"$@\"");
    for (int i = 0; i < COUNT(paths); i++)
        assert_passed(shell("sed 's|/dev/stdin|%s|' " SOLUTIONS
                            "reads-as-at-the-judge.js >a.js; PATH=$PWD/mac:$PATH; " FIVE "a.js",
                            paths[i]),
                      1);
}

TEST(a_broken_tool_is_not_the_solutions_failure) {
    need_tool("javac -version");
    const Outcome got =
        shell("mkdir old; printf '#!/bin/sh\\necho class file is too new; exit 1' >old/java; "
              "chmod +x old/java; PATH=$PWD/old:$PATH; " STRESS "bishop " SOLUTIONS "bishop.java");
    assert_int_equal(got.status, 2);
    assert_line(got.err, "tools", "Java");
    assert_line(got.err, "^    class file is too new");
    assert_lacks(got.out, "Crash");
}

/* So the empty program of each language must work. */
TEST(a_crash_on_the_first_case_is_the_solutions_failure) {
    need_tool(
        "python3 --version && node --version && rustc --version && command -v go && g++ --version");
    const char *const cases[][2] = {
        {"a.cpp", "int main() { return 3; }"},
        {"a.py", "raise SystemExit(3)"},
        {"a.mjs", "process.exit(3)"},
        {"a.rs", "fn main() { std::process::exit(3) }"},
        {"a.go", "package main; import \"os\"; func main() { os.Exit(3) }"}};
    for (int i = 0; i < COUNT(cases); i++) {
        const Outcome got =
            shell("echo '%s' >%s; " STRESS "knight %s", cases[i][1], cases[i][0], cases[i][0]);
        assert_failed(got, VERDICT_CRASH, 1);
        assert_first_line(got.out, "status 3");
        assert_string_equal(got.err, "");
    }
}

/* Each tool here only notes its words. Then it fails, so that no real one is needed. */
TEST(each_language_is_built_with_the_judges_flags) {
    const char *const cases[][3] = {
        {"a.c", "gcc", "-std=gnu11 -O2 -DONLINE_JUDGE -DBOJ "},
        {"a.cpp", "g++", "-std=gnu++17 -O2 -DONLINE_JUDGE -DBOJ "},
        {"a.cs", "dotnet", "build -c Release "},
        {"a.java", "javac", "-encoding UTF-8 "},
        {"a.kt", "kotlinc", "-jvm-target 1.8 solution.kt -include-runtime "},
        {"a.py", "python3", "-IS -m py_compile "},
        {"a.js", "node", "--check "},
        {"a.rs", "rustc", "--edition 2021 -O --cfg=ONLINE_JUDGE --cfg=BOJ "},
        {"a.go", "go", "build -tags ONLINE_JUDGE,BOJ "}};
    const Phrase endings = language_endings();
    Text rest = text_of(endings.text);
    for (int i = 0; i < COUNT(cases); i++)
        text_take_word(&rest);
    assert_int_equal(rest.length, 0);
    for (int i = 0; i < COUNT(cases); i++) {
        const Outcome got =
            shell("unset CC CXX; mkdir -p noting; : >words; : >%s; "
                  "printf '#!/bin/sh\\ncase $* in *executable*|*execPath) exec echo \"$0\";; esac; "
                  "echo \"$*\" >>\"%%s/words\"; exit 1' \"$PWD\" >noting/%s; "
                  "chmod +x noting/*; PATH=$PWD/noting:$PATH; " STRESS "bishop %s; cat words",
                  cases[i][0], cases[i][1], cases[i][0]);
        assert_first_line(got.out, phrase("^%s", cases[i][2]).text);
    }
}

TEST(the_java_machine_runs_with_the_judges_settings) {
    const char *const files[] = {"a.java", "a.kt"};
    expect("mkdir jvm; cd jvm; printf '#!/bin/sh\\n' | tee javac >kotlinc; "
           "printf '#!/bin/sh\\necho \"$*\" >&2' >java; chmod +x *",
           0, "", "");
    for (int i = 0; i < COUNT(files); i++)
        assert_line(
            shell("PATH=$PWD/jvm:$PATH; : >%s; " STRESS "bishop %s", files[i], files[i]).out,
            "-Xss256m", "-Xmx1920m", "-XX:+UseSerialGC", "-DONLINE_JUDGE=1", "-DBOJ=1");
}

TEST(javascript_finds_no_package_of_this_computer) {
    need_tool("node --version");
    const Outcome got = shell("echo 'require(\"extra\")' >a.js; " FIVE "a.js");
    assert_failed(got, VERDICT_CRASH, 1);
    assert_points_at(got, "a.js:1");
}

TEST(only_variables_that_say_where_tools_are_reach_a_source) {
    shell("mkdir seen; : >a.py");
    write_script("seen/python3", "echo \"$0\"; env >\"$SCRATCH/seen/by$1\"");
    shell("PATH=$PWD/seen:$PATH; export PYENV_ROOT=p CONDA_PREFIX=c NIX_CC=n LD_LIBRARY_PATH=/l "
          "LANGUAGE=de LC_ALL=C LOCAL=1 PATHS=x JAVA_HOME=j ONLINE_JUDGE=0; " FIVE "a.py");
    const char *const steps[] = {"-IS", "-BS"}; /* the build and the run */
    for (int i = 0; i < COUNT(steps); i++)
        expect(
            phrase("grep -E "
                   "'^(PYENV_ROOT|CONDA_PREFIX|NIX_CC|LD_LIB.*|LANGUAGE|LC_ALL|LOCAL|PATHS|JAVA_.*|"
                   "ONLINE_JUDGE|PYTHON.*)=' seen/by%s | LC_ALL=C sort | xargs",
                   steps[i])
                .text,
            0, "CONDA_PREFIX=c LC_ALL=C.UTF-8 LD_LIBRARY_PATH=/l NIX_CC=n ONLINE_JUDGE=1\n", "");
}

/* All tests here run with settings that would change a verdict if they reached a tool. So do the
 * files in the folder above TMPDIR. */
static int enter_hostile_place(void **state) {
    const char *const settings[][2] = {{"FORCE_COLOR", "1"},
                                       {"NODE_OPTIONS", "--input-type=module"},
                                       {"PYTHONIOENCODING", "utf-8-sig"},
                                       {"PYTHONSAFEPATH", "1"},
                                       {"JAVA_TOOL_OPTIONS", "-XX:+UseG1GC"},
                                       {"JAVA_OPTS", "-no-such-option"},
                                       {"Platform", "x86"},
                                       {"VERSION", "N/A"},
                                       {"GOFLAGS", "-no-such-flag"},
                                       {"GOOS", "plan9"}};
    for (int i = 0; i < COUNT(settings); i++)
        setenv(settings[i][0], settings[i][1], 1);
    if (shell_enter(state) != 0)
        return -1;
    setenv("TMPDIR", phrase("%s/above/tmp", getenv("SCRATCH")).text, 1);
    return system(
        "mkdir -p above/tmp above/node_modules && cd above && : >node_modules/extra.js && "
        "echo '{\"type\": \"module\"}' >package.json && "
        "echo '{\"sdk\": {\"version\": \"99.0.100\"}}' >global.json && "
        "echo junk | tee go.mod go.work NuGet.Config Directory.Packages.props "
        "Directory.Build.props "
        "Directory.Build.targets >Directory.Build.rsp");
}

TEST(a_small_stack_changes_no_verdict_and_adds_its_line) {
    shell("mkdir deep; printf 'one\\ntwo\\n' >a.java");
    write_script("deep/javac", "");
    write_script("deep/java",
                 "case $1 in -Xss8m) cat \"$SCRATCH/says\" >&2; exit 1;; esac; work 9000");
    const char *const command = "printf 'java.lang.%s\\n\\tat Main.f(Main.java:2)' >says; "
                                "PATH=$PWD/deep:$PATH; " FIVE "a.java";
    const Outcome got = shell(command, "StackOverflowError");
    assert_failed(got, VERDICT_TIME_OUT, 1);
    assert_line(got.out, "8 MB");
    assert_points_at(got, "a.java:2");
    assert_lacks(shell(command, "OtherError").out, " 8 MB");
}

TEST(the_interpreter_is_the_one_that_the_shell_starts_in_the_users_folder) {
    const char *const cases[][2] = {{"python3", "a.py"}, {"node", "a.js"}};
    expect("mkdir -p project/tools 'project/own version'; : >project/.version", 0, "", "");
    for (int i = 0; i < COUNT(cases); i++) {
        /* The launcher is on a relative PATH, and needs its folder and a variable of its own. */
        write_script(
            phrase("project/tools/%s", cases[i][0]).text,
            "test -e .version || exit 1; echo welcome; echo \"$PWD/$CHOICE version/tool\"");
        write_script("project/own version/tool", "test -e .version || flawed knight");
        const Outcome got =
            shell("cd project; : >%s; export CHOICE=own PATH=tools:$PATH; " FIVE "%s", cases[i][1],
                  cases[i][1]);
        assert_passed(got, 1);
        assert_line(got.out, "^Built", "/project/own version/tool;");
    }
    write_script("project/tools/node", "echo version 99 is not installed >&2; exit 1");
    expect("cd project; PATH=tools:$PATH; " FIVE "a.js", 2, "",
           "    version 99 is not installed\n");
}

/* Runs Python's code before the right answer for the first board. */
static Outcome run_python(const char *setup, const char *code) {
    return shell("rm -rf py; mkdir py; cd py; %s; printf '%s\\nprint(\"Undertaker\", 0, "
                 "sep=chr(10))\\nexit()' >a.py; " STRESS "--cases 1 bishop a.py",
                 setup, code);
}

TEST(python_sees_no_file_beside_the_users) {
    need_tool("python3 --version");
    assert_passed(run_python(": >input.txt",
                             "import os, sys\\nfor path in __file__, sys.argv[0]:\\n"
                             "  assert os.path.exists(path)\\n"
                             "  assert not os.path.exists(os.path.dirname(path) + \"/input.txt\")"),
                  1);
}

TEST(python_finds_no_installed_package) {
    need_tool("python3 -m venv -h");
    const Outcome got = run_python(
        "python3 -m venv --without-pip env; PATH=env/bin:$PATH; "
        ": >$(echo env/lib/*/site-packages)/extra.py; python3 -c 'import extra' || exit 9",
        "import extra");
    assert_failed(got, VERDICT_CRASH, 3);
    assert_line(got.out, "ModuleNotFoundError", "extra");
    assert_line(got.out, "^Built", "/py/env/bin/python3;");
}

TEST(only_the_users_own_imports_reach_the_users_folder) {
    need_tool("python3 --version");
    /* The library tries to import both names, and goes on without them. */
    assert_passed(run_python("mkdir org; echo 1/0 >msvcrt.py", "import copy, subprocess"), 1);
    const Outcome got =
        run_python("mkdir lib; echo import last >lib/first.py; : >last.py", "import lib.first");
    assert_doubted(got, 1, "Baekjoon");
    assert_line(got.out, "Copy", "last");
}

TEST(java_that_is_newer_than_baekjoons_has_a_doubt) {
    need_tool("echo 'record A() {}' >A.java; javac A.java");
    shell("printf 'class Main { record A() {}\\npublic static void main(String[] a) { "
          "System.out.printf(\"Undertaker%%%%n0\"); } }' >a.java");
    const Outcome got = shell(STRESS "--cases 1 bishop a.java");
    assert_doubted(got, 1, "Java newer than 15");
    assert_line(got.out, "^Line 1 ");
}

TEST(but_not_with_an_older_jdk_or_at_the_other_judge) {
    shell("mkdir jdk; : >a.java");
    write_script("jdk/java", "flawed $(cat \"$SCRATCH/mode\")");
    write_script("jdk/javac", "case $* in *--release*) cat \"$SCRATCH/says\"; exit 1;; esac");
    const char *const command =
        "echo %s >mode; echo %s >says; PATH=$PWD/jdk:$PATH; " STRESS "--cases 1 $(cat mode) a.java";
    assert_passed(shell(command, "bishop", "error: release version 15 not supported"), 1);
    assert_passed(shell(command, "knight", "Main.java:1: error"), 1);
    assert_int_equal(shell(command, "bishop", "Main.java:1: error: No space left").status, 2);
}

TEST(a_launcher_of_dotnet_finds_the_users_data_folder) {
    shell("mkdir launcher; : >a.cs");
    write_script("launcher/dotnet", "test \"$XDG_DATA_HOME\" = /own && flawed knight <<E\n5\nE");
    assert_passed(shell("export XDG_DATA_HOME=/own PATH=$PWD/launcher:$PATH; " FIVE "a.cs"), 1);
}

TEST(each_variable_that_says_where_a_tool_is_reaches_it) {
    const char *const cases[][3] = {
        {"gcc", "a.c",
         "HOME ASDF_X CONDA_X MISE_X NIX_X DEVELOPER_DIR SDKROOT XDG_CACHE_HOME XDG_CONFIG_HOME "
         "ASAN_SYMBOLIZER_PATH CCACHE_X COMPILER_PATH DISTCC_X GCC_EXEC_PREFIX LIB LIBRARY_PATH "
         "SCCACHE_X "
         "ZIG_GLOBAL_CACHE_DIR ZIG_LIB_DIR"},
        {"dotnet", "a.cs", "DOTNET_ROOT DOTNET_ROOT_X64"},
        {"javac", "a.java", "JAVA_HOME JENV_X"},
        {"kotlinc", "a.kt", "JAVA_HOME JAVACMD KOTLIN_HOME"},
        {"rustc", "a.rs", "LIBRARY_PATH CARGO_HOME RUSTUP_X"},
        {"go", "a.go", "GOCACHE GOENV_X GOROOT"}};
    shell("mkdir places");
    for (int i = 0; i < COUNT(cases); i++) {
        write_script(phrase("places/%s", cases[i][0]).text,
                     "env >>\"$SCRATCH/places/got\"; exit 1");
        expect(phrase("unset CC; PATH=$PWD/places:$PATH; : >places/got; : >%s; set -- %s; for "
                      "name; do export $name=/x; done; " FIVE
                      "%s 2>&-; for name; do grep -qx $name=/x places/got || echo $name; done",
                      cases[i][1], cases[i][2], cases[i][1])
                   .text,
               0, "", "");
    }
}

int main(void) {
    return run_suite(enter_hostile_place, shell_leave);
}
