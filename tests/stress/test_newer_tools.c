/* What shows only with current compilers and runtimes. tests/check-newer-tools.sh installs those,
 * and runs this file; `make test` leaves it out. */
#include "stress/search/verdict.h"
#include "support/reports.h"

TEST(the_tools_are_the_newer_ones) {
    const char *const cases[][2] = {{"gcc -dumpversion", "^16"},
                                    {"g++ -dumpversion", "^16"},
                                    {"clang++ -dumpversion", "^22"},
                                    {"javac -version", "^javac 25"},
                                    {"java --version", "^openjdk 25"},
                                    {"kotlinc -version 2>&1 | grep -o kotlinc-jvm.2.3", "2.3"},
                                    {"python3 --version", "^Python 3.14"},
                                    {"node --version", "^v26"},
                                    {"go version", "^go version go1.26"},
                                    {"rustc --version", "^rustc 1.96"},
                                    {"dotnet --list-sdks", "^10."}};
    for (int i = 0; i < COUNT(cases); i++)
        assert_first_line(shell("%s", cases[i][0]).out, cases[i][1]);
}

/* The figure shows that the hook has kept only the last calls, whatever the machine's speed. */
TEST(an_endless_recursion_in_python_is_a_crash_with_its_line) {
    Outcome got = shell("cp " WRONG "knight-endless-recursion.py a.py; " FIVE "a.py");
    assert_failed(got, VERDICT_CRASH, 1);
    assert_points_at(got, "a.py:9");
    assert_line(got.out, "RecursionError");
    assert_line(got.out, "repeated", "996");
    got = shell("printf 'import sys, threading\\nsys.setrecursionlimit(5000)\\ndef f():\\n  f()\\n"
                "threading.Thread(target=f).start()' >a.py; " FIVE "a.py");
    assert_points_at(got, "a.py:4");
    assert_line(got.out, "repeated", "996");
}

TEST(a_check_of_libcxx_gives_its_own_words) {
    const Outcome got =
        shell("export CXX='clang++ -stdlib=libc++'; " STRESS "knight " WRONG "knight-index.cpp");
    assert_failed(got, VERDICT_FINDING, 3);
    assert_points_at(got, "/knight-index.cpp:13");
    assert_contains(got.out, "The check says:\n    vector[] index out of bounds\n");
    assert_lacks(got.out, "standard error");
}

TEST(a_main_of_the_new_kind_has_a_doubt_at_baekjoon) {
    Outcome got = shell(STRESS "--cases 3 bishop " SOLUTIONS "bishop-main-without-arguments.java");
    assert_doubted(got, 3, "Java newer than 15");
    assert_contains(got.out, "\nIn line 13, write: public static void main(String[] args). The "
                             "judge starts no other main.\n");
    got = shell("sed 's/static void main()/public void main(String[] a)/' " SOLUTIONS
                "bishop-main-without-arguments.java >a.java; " STRESS "--cases 3 bishop a.java");
    assert_doubted(got, 3, "Java newer than 15");
}

TEST(all_headers_bring_assert_along_as_at_the_judges) {
    assert_passed(shell(FIVE SOLUTIONS "knight-right-assert.cpp"), 1);
}

TEST(a_template_that_is_never_used_is_not_checked_as_at_the_judges) {
    assert_passed(shell(FIVE SOLUTIONS "knight-right-unused-template.cpp"), 1);
}

TEST(a_compile_error_in_csharp_is_only_the_errors) {
    const Outcome got =
        shell("echo 'class A { static void Main() { int x = y; } }' >a.cs; " FIVE "a.cs 2>&1");
    assert_says(got, 2, "    a.cs(1,40): error CS0103");
    assert_string_equal(strchr(strstr(got.out, "CS0103"), '\n'), "\n");
}

int main(void) {
    return run_suite(shell_enter, shell_leave);
}
