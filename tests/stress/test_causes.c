/* Solutions as contestants write them: each gets its verdict, and the line that leads to its bug.
 */
#include "stress/search/verdict.h"
#include "support/reports.h"

/* Tests a file of tests/wrong/ whose name starts with its mode. Its copy keeps that name. */
static Outcome test_wrong(const char *options, const char *name) {
    return shell("cp " WRONG "%s .; " STRESS "%s %.6s %s", name, options, name, name);
}

TEST(an_unset_counter_is_pointed_to) {
    need_tool(FILLS_LOCALS("pattern"));
    /* What the plain build does with it is a matter of luck. */
    const Outcome got = test_wrong("--cases 3", "bishop-unset-count.c");
    assert_says(got, 1, "");
    assert_points_at(got, "bishop-unset-count.c:27");
    assert_line(got.out, "first value");
}

TEST(an_unset_minimum_gets_the_compilers_warning) {
    need_tool(FILLS_LOCALS("zero"));
    const Outcome got = test_wrong("", "bishop-unset-best.c");
    assert_first_line(got.out, "^Wrong");
    assert_line(got.out, "with 0", "wrong answer");
    assert_line(got.out, "^    bishop-unset-best.c:", "best", "uninitialized");
}

TEST(so_does_a_memset_of_the_size_of_a_pointer) {
    const Outcome got = test_wrong("", "knight-memset-size-of-pointer.c");
    assert_failed(got, VERDICT_WRONG, 1);
    assert_line(got.out, "^    knight-memset-size-of-pointer.c:12:", "memset");
    assert_lacks(got.out, "with 0"); /* no warning is about an unset variable */
}

#define MAY_BE_UNSET                                                                               \
    "volatile int flag = 1; int row; if (flag) row = rand(); if (flag) flag = row; "

TEST(a_warning_is_not_shown_if_the_builds_agree) {
    need_tool(FILLS_LOCALS("zero"));
    write_five("a.c", "", MAY_BE_UNSET "puts(\"0\");");
    const Outcome got = shell(COMPILER("*=zero*", ": >\"$SCRATCH/zeros\"") FIVE "a.c");
    assert_failed(got, VERDICT_WRONG, 1);
    assert_lacks(got.out, "uninitialized");
    expect("rm zeros", 0, "", "");
}

TEST(a_failure_that_has_its_line_pays_for_no_third_build) {
    write_five("a.c", "", MAY_BE_UNSET "volatile int a[2]; a[n] = 1; puts(\"0\");");
    assert_points_at(shell(COMPILER("*=zero*", ": >\"$SCRATCH/zeros\"") FIVE "a.c"), "a.c:5");
    assert_int_equal(shell("test -e zeros").status, 1);
}

TEST(a_warning_neither_stops_a_build_nor_hides_its_error) {
    write_five("a.c", "", "int unused;");
    assert_passed(shell("export CC='cc -Werror'; " FIVE "a.c"), 1);
    write_five("a.c", "void f(void) { int unused; }", "typo++;");
    const Outcome got = shell(FIVE "a.c");
    assert_line(got.err, "a.c:5:", "typo");
    assert_lacks(got.err, "unused");
}

TEST(a_loop_that_ends_only_with_zeros_is_undefined_behaviour) {
    need_tool(FILLS_LOCALS("zero") " && g++ --version");
    /* The plain build does not pass with every compiler, so it gets zeros too. */
    write_script("zeros-cxx", "case $* in *-MMD*) g++ \"$@\"; exec g++ \"$@\" -w "
                              "-ftrivial-auto-var-init=zero;; esac; exec g++ \"$@\"");
    const Outcome got =
        shell("export TEST_CLOCK= CXX=./zeros-cxx; " STRESS
              "-q --cases 1 --timeout 0.33 bishop " WRONG "bishop-unset-counter-spins.cpp");
    assert_failed(got, VERDICT_FINDING, 1);
    assert_line(got.out, "-spins.cpp:", "uninitialized");
    assert_lacks(got.out, "ASan");
}

TEST(an_unset_bool_is_false_with_gcc_as_at_the_judge) {
    need_tool("g++ --version");
    write_script(
        "zeros-cxx",
        "case $* in *-MMD*) exec g++ \"$@\" -ftrivial-auto-var-init=zero;; esac; exec g++ \"$@\"");
    assert_passed(
        shell("export CXX=./zeros-cxx; " STRESS "--cases 9 bishop " WRONG "bishop-unset-bool.cpp"),
        9);
}

TEST(a_hash_table_that_is_slow_only_in_the_debug_mode_has_no_doubt) {
    need_tool("g++ --version && grep -qw avx2 /proc/cpuinfo");
    const Outcome got = shell("solver bishop -q --suite set; export TEST_CLOCK= CXX=g++; " STRESS
                              "-q --input set/023-*.in --timeout 0.33 bishop " SOLUTIONS
                              "bishop-right-hash-table.cpp");
    assert_passed(got, 1);
    assert_line(got.out, "1", ": ASan, UBSan");
}

TEST(a_reference_after_pop_gets_the_line_that_freed_it) {
    need_tool("g++ --version");
    const Outcome got = test_wrong("", "knight-reference-after-pop.cpp");
    assert_failed(got, VERDICT_FINDING, 4);
    assert_points_at(got, "knight-reference-after-pop.cpp:12");
    assert_line(got.out, "freed", "line 10");
    assert_lacks(got.out, "allocated");
}

TEST(a_syntax_warning_is_not_the_place_of_a_crash) {
    need_tool("python3 --version");
    const Outcome got = test_wrong("", "bishop-exit-1-after-warning.py");
    assert_failed(got, VERDICT_CRASH, 7);
    assert_line(got.out, "SyntaxWarning");
    assert_lacks(got.out, "Look at");
}

TEST(an_import_of_a_package_is_said_to_be_hidden) {
    need_tool("python3 --version");
    const Outcome got = test_wrong("", "knight-imports-package.py");
    assert_failed(got, VERDICT_CRASH, 1);
    assert_points_at(got, "knight-imports-package.py:1");
    assert_line(got.out, "^We hide");
}

TEST(a_line_past_the_end_of_a_kotlin_file_is_not_named) {
    need_tool("command -v kotlinc");
    const Outcome got = test_wrong("", "knight-crash-in-inline.kt");
    assert_failed(got, VERDICT_CRASH, 1);
    assert_line(got.out, "NoSuchElementException");
    assert_lacks(got.out, "Look at");
}

TEST(java_that_is_always_wrong_gets_a_board_with_an_enemy) {
    need_tool("javac -version");
    const Outcome got = test_wrong("", "bishop-writes-int-as-char.java");
    assert_failed(got, VERDICT_WRONG, 3);
    assert_line(got.out, "^Your answer", "Undertaker \\x01");
}

TEST(csharp_that_has_written_before_is_not_told_to_flush) {
    need_tool("dotnet --list-sdks | grep .");
    const Outcome got = test_wrong("", "knight-reads-one-digit.cs");
    assert_failed(got, VERDICT_WRONG, 6);
    assert_line(got.out, "no answer");
    assert_lacks(got.out, "flush");
}

TEST(an_endless_loop_in_go_is_a_time_out) {
    need_tool("command -v go");
    assert_failed(shell("export TEST_CLOCK=; " STRESS "-q --cases 1 --timeout 0.1 knight " WRONG
                        "knight-endless-loop.go"),
                  VERDICT_TIME_OUT, 1);
}

TEST(go_in_another_package_does_not_compile) {
    need_tool("command -v go");
    const Outcome got = test_wrong("", "knight-package-not-main.go");
    assert_int_equal(got.status, 2);
    assert_line(got.err, "does not compile");
    assert_contains(got.err, "\nThe package must be main. Write: package main\n");
}

TEST(an_endless_recursion_in_go_overflows_its_stack) {
    need_tool("command -v go");
    const Outcome got =
        shell("echo 1 2 | solver stress --input - bishop " WRONG "bishop-endless-recursion.go");
    assert_failed(got, VERDICT_CRASH, 1);
    assert_first_line(got.out, "stack overflow");
    assert_points_at(got, "/bishop-endless-recursion.go:4");
}

int main(void) {
    return run_suite(shell_enter, shell_leave);
}
