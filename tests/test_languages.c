/* `solver stress` on the source files of tests/solutions/. A missing compiler skips its test,
 * unless REQUIRED_TOOLS names it. */
#include <unistd.h>

#include "support/shell.h"

#define SOLUTIONS "\"$ROOT/tests/solutions\"/"
#define STRESS "; rm -f stress-failure*; solver stress -q "
#define KOREAN "\xEB\xB0\xB1\xEC\xA4\x80"

static void need(const char *tool) {
    if (shell("%s", tool).status == 0)
        return;
    const Outcome required = shell("set -- %s; echo \" $REQUIRED_TOOLS \" | grep \" $1 \"", tool);
    assert_string_equal(required.out, "");
    skip();
}

TEST(c_is_built_as_a_judge_does_it) {
    const Outcome got = shell("mkdir tmp " KOREAN "; export TMPDIR=tmp; "
                              "{ printf '\\357\\273\\277'; cat " SOLUTIONS "bishop.c; } >'" KOREAN
                              "/a b.c'" STRESS "--cases 20 bishop '" KOREAN "/a b.c' && rmdir tmp");
    assert_says(got, 0, "All 20 cases passed.\n");
    assert_contains(got.out, " -O2 -DONLINE_JUDGE ");
    assert_contains(got.out, "; run directly, with 2 s for each case.\n");
    assert_contains(got.out, "found nothing on 20 cases");
}

TEST(a_finding_has_its_line_and_is_shrunk) {
    /* From three enemies on, this reads past an array, and does not use what it finds. */
    const Outcome got =
        shell("sed 's/if (left == 0 || known/if (rows[count > 3 ? count + 8 : 0] == -7 || left == "
              "0 || known/' " SOLUTIONS "bishop.c >a.c; cp a.c 'a b.c'" STRESS
              "--cases 30 bishop 'a b.c'");
    assert_says(got, 1, "Undefined behaviour on case 16, 016-full-colour (n = 3, enemies: 3).\n");
    assert_contains(got.out, "Look at a b.c:14.\n");
    assert_contains(got.out, "by luck");
    assert_says(shell("solver bishop --generate 2 --size 40 --enemies 3"
                      " >own" STRESS "--input own bishop a.c"),
                1, "Undefined behaviour on case 1, own:1 (shrunk to n = 3, enemies: 3).\n");
}

TEST(a_crash_gets_its_line_from_the_sanitizers) {
    const Outcome got =
        shell("printf 'int main(int n, char **v) {\\n return *v[n]; }' >a.c" STRESS "knight a.c");
    assert_says(got, 1, "a segmentation fault on case 1");
    assert_contains(got.out, "also fails in a build with checks.\nLook at a.c:2.\n");
}

/* A compiler that refuses any argument that matches the pattern. */
#define PICKY(pattern)                                                                             \
    "printf '#!/bin/sh\\ncase \"$*\" in " pattern ") exit 1; esac\\nexec cc \"$@\"' >picky; "      \
    "chmod +x picky; export CC=./picky; "

TEST(weaker_checks_are_used_and_named) {
    assert_says(shell(PICKY("*=address*") ":" STRESS "--cases 2 bishop " SOLUTIONS "bishop.c"), 0,
                "Weaker checks (UBSan's traps, no ASan) found nothing on 2 cases");
    assert_says(shell(PICKY("*sanitize*") ":" STRESS "--cases 2 bishop " SOLUTIONS "bishop.c"), 0,
                "No sanitizers ran");
    assert_says(
        shell(PICKY("*=address*") "sed 's/count = 1, /count = 1, big = 2147483647, /; "
                                  "s/rest(0, /(big + n == 7) + &/' " SOLUTIONS
                                  "bishop.c | sed 's/big + n == 7/(big += n) == 7/' >a.c" STRESS
                                  "bishop a.c"),
        1, "A check stopped the program");
}

TEST(what_cannot_be_built_exits_with_2) {
    expect("echo 'int main(void) { return x; }' >a.c" STRESS "knight a.c", 2, "", "    a.c:1:25: ");
    expect("export CC=no-such-cc" STRESS "knight a.c", 2, "", "for C (tried CC=no-such-cc)");
    expect(": >a.rs; solver=$(command -v solver); PATH=/nowhere \"$solver\" stress knight a.rs", 2,
           "", "for Rust (tried rustc)");
    expect("dd if=/dev/null of=big.c bs=1 seek=16000001 2>log" STRESS "knight big.c", 2, "",
           "16000000 bytes at most");
    assert_says(shell("export CC='cc -Dx=3'" STRESS "knight a.c"), 1, "Crash with exit status 3");
}

TEST(the_users_folder_serves_quoted_includes_alone) {
    assert_says(
        shell("mkdir mine; echo junk >mine/stdio.h; echo '#define STATUS 7' >mine/status.h; "
              "printf '#include <stdio.h>\\n#include \"status.h\"\\nint main(void) { "
              "return STATUS; }' >mine/a.c" STRESS "knight mine/a.c"),
        1, "Crash with exit status 7");
}

TEST(an_executable_script_stays_a_command) {
    const Outcome got =
        shell("printf '#!/bin/sh\\nflawed knight' >s.py; chmod +x s.py" STRESS "knight ./s.py");
    assert_says(got, 0, "All 21 cases passed");
    assert_lacks(got.out, "Built with");
}

TEST(memory_is_reported_and_does_not_grow_without_end) {
    if (access("/proc/self/statm", R_OK) != 0)
        skip();
    const Outcome got = shell(
        "printf '#include <stdio.h>\\n#include <stdlib.h>\\nint main(int n, char **v) { "
        "for (int i = atoi(v[1]); i > 0; i--) { volatile char *p = malloc(1000000); "
        "for (int j = 0; j < 1000000; j += 1000) p[j] = 1; } return system(\"flawed knight\"); }' "
        ">a.c" STRESS "--cases 1 --timeout 60 knight a.c 300");
    assert_says(got, 0, "The peak memory was ");
    assert_between(strtol(strstr(got.out, "memory was ") + strlen("memory was "), NULL, 10), 300,
                   310);
    assert_says(shell(":" STRESS "--jobs 1 --timeout 60 knight a.c 4000"), 1,
                "Too much memory on case 1");
}

TEST(cpp_has_the_bounds_checks_of_its_library) {
    need("g++ --version");
    assert_says(shell("sed 's/^int main.*/& static_assert(requires { 1; });/' " SOLUTIONS
                      "knight.cpp >a.cpp" STRESS "knight a.cpp"),
                0, "All 21 cases passed");
    const Outcome got = shell(
        "sed 's/v >= 0 && v < n && \\(d.u..v. < 0\\)/\\1 \\&\\& v >= 0 \\&\\& v < n/' " SOLUTIONS
        "knight.cpp >a.cpp" STRESS "knight a.cpp");
    assert_says(got, 1, "Undefined behaviour on case 1");
    assert_contains(got.out, "Look at a.cpp:15.\n");
}

TEST(java_runs_as_people_save_it) {
    need("javac -version");
    assert_says(shell("export LC_ALL=C" STRESS "--cases 4 bishop " SOLUTIONS "bishop.java"), 0,
                "boj.p25585.Main, with 5 s for each case.\nAll 4 cases passed");
    const Outcome got = shell("sed 's/Math.max(/Integer.sum(/' " SOLUTIONS
                              "bishop.java | iconv -f UTF-8 -t CP949 >" KOREAN ".java" STRESS
                              "bishop " KOREAN ".java");
    assert_says(got, 1, "Wrong answer on case 3, 003-one-step");
}

TEST(busy_threads_are_a_time_out_and_no_crash) {
    assert_says(
        shell(
            "printf '#include <pthread.h>\\nvoid *spin(void *p) { for (;;) {} }\\nint main(void) { "
            "pthread_t t; pthread_create(&t, 0, spin, 0); spin(0); }' >a.c; export CC='cc "
            "-pthread'" STRESS "--cases 1 --timeout 0.9 knight a.c"),
        1, "Time-out after 0.9 s on case 1");
}

TEST(python_runs) {
    need("python3 --version");
    assert_says(shell(":" STRESS "--cases 4 bishop " SOLUTIONS "bishop.py"), 0,
                "with 8 s for each case.\nAll 4 cases passed");
    /* The syntax check must not import it in place of the library's module. */
    assert_says(shell("echo 'input(); print(1)' >traceback.py" STRESS
                      "knight traceback.py; rm traceback.py"),
                0, "Your output has 1 value,");
    expect("echo 'def (' >a.py" STRESS "knight a.py", 2, "", "SyntaxError");
    expect(":" STRESS "knight python3 missing.py", 2, "", "'missing.py': there is no such file");
}

static void assert_knows_only_five(const char *tool, const char *file) {
    need(tool);
    const Outcome got = shell(":" STRESS "knight " SOLUTIONS "%s", file);
    assert_says(got, 1, "Wrong answer on case 2, 002-size-6");
    assert_contains(got.out, "It is the table for n = 5.");
}

TEST(javascript_runs) {
    assert_knows_only_five("node --version", "five.js");
}

TEST(kotlin_runs) {
    assert_knows_only_five("command -v kotlinc", "five.kt");
}

TEST(rust_runs) {
    assert_knows_only_five("rustc --version", "five.rs");
}

TEST(go_runs) {
    assert_knows_only_five("go version", "five.go");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(c_is_built_as_a_judge_does_it),
        cmocka_unit_test(a_finding_has_its_line_and_is_shrunk),
        cmocka_unit_test(a_crash_gets_its_line_from_the_sanitizers),
        cmocka_unit_test(weaker_checks_are_used_and_named),
        cmocka_unit_test(what_cannot_be_built_exits_with_2),
        cmocka_unit_test(the_users_folder_serves_quoted_includes_alone),
        cmocka_unit_test(an_executable_script_stays_a_command),
        cmocka_unit_test(memory_is_reported_and_does_not_grow_without_end),
        cmocka_unit_test(cpp_has_the_bounds_checks_of_its_library),
        cmocka_unit_test(java_runs_as_people_save_it),
        cmocka_unit_test(busy_threads_are_a_time_out_and_no_crash),
        cmocka_unit_test(python_runs),
        cmocka_unit_test(javascript_runs),
        cmocka_unit_test(kotlin_runs),
        cmocka_unit_test(rust_runs),
        cmocka_unit_test(go_runs),
    };
    return cmocka_run_group_tests(tests, shell_enter, shell_leave);
}
