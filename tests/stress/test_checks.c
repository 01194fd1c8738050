/* The checks for undefined behaviour: what they find, and that none is dropped without a word. */

#include "base/text.h"
#include "stress/search/verdict.h"
#include "support/reports.h"

/* A compiler that lacks what a pattern matches, and says so as gcc does. */
#define LACKS(pattern, words) COMPILER(pattern, "echo error: " words " >&2; exit 1")

/* A source sees ASAN in a build with ASan, and UBSAN in every build with checks. In the build with
 * ASan and zeros it sees only ZEROS. */
#define MARKS_CHECKS                                                                               \
    COMPILER("*=address*=zero*", "set -- -DZEROS \"$@\";; *=address*) set -- -DASAN -DUBSAN "      \
                                 "\"$@\";; *sanitize*) set -- -DUBSAN \"$@\"")

/* For a source whose main hands the work to a script, with the names of its checks and n. */
static void write_relay(const char *script) {
    write_script("relay.sh", phrase("checks=$1 n=$2\n%s\necho $n | flawed knight", script).text);
    write_five("a.c",
               "#if defined(ZEROS)\n#define KIND \"zeros\"\n"
               "#elif defined(ASAN)\n#define KIND \"asan\"\n#elif defined(UBSAN)\n"
               "#define KIND \"ubsan\"\n#else\n#define KIND \"none\"\n#endif",
               "char line[99]; sprintf(line, \"relay.sh \" KIND \" %d\", n);"
               "volatile int table[7], status = system(line) >> 8; if (status == 3) table[n] = 1;"
               "return status == 3 ? 0 : status;");
}

TEST(a_finding_has_its_line_and_is_shrunk) {
    const Outcome got = shell("solver bishop --generate 2 --size 40 --enemies 3 >own; " STRESS
                              "--input own bishop " WRONG "reads-past-array.c");
    assert_failed(got, VERDICT_FINDING, 1);
    assert_first_line(got.out, "own:1", "shrunk", "n = 3", "3");
    assert_points_at(got, "/tests/wrong/reads-past-array.c:7");
    assert_line(got.out, "^    unused = rows[count");
}

TEST(a_finding_is_not_lost_with_the_standard_error) {
    const Outcome got = shell(STRESS "--cases 3 bishop " WRONG "overflows-with-stderr-closed.c");
    assert_failed(got, VERDICT_FINDING, 3);
    assert_contains(got.out, "overflows-with-stderr-closed.c:7:\n");
    assert_contains(got.out, "signed-integer-overflow");
}

TEST(a_variable_without_a_value_fails_and_is_named) {
    need_tool(FILLS_LOCALS("pattern") " && g++ --version");
    /* The optimiser takes an unset flag for 0. */
    write_five("a.c", "", "int bad; if (n == 9) bad = 0; if (bad < -9) return puts(\"0\") < 0;");
    const Outcome got = shell(FIVE "a.c");
    assert_failed(got, VERDICT_WRONG, 1);
    assert_line(got.out, "as at the judge", "right");
    assert_failed(shell("{ echo '#pragma GCC optimize(\"O3\")'; cat a.c; } >a.cpp; " FIVE "a.cpp"),
                  VERDICT_WRONG, 1);
}

TEST(memory_from_malloc_is_filled_to_its_end) {
    write_five("a.c", "", "volatile int *a = malloc(4000000); if (a[999999] != 0) puts(\"0\");");
    assert_says(shell(FIVE "a.c"), 1, "junk in all new memory: wrong");
}

TEST(an_index_past_a_container_of_bits_has_its_line) {
    need_tool("g++ --version");
    const char *const cases[][2] = {
        {"#include <vector>", "std::vector<bool> seen(5); seen[n] = 1;"},
        {"#include <bitset>", "std::bitset<5> seen; seen[n] = 1;"}};
    for (int i = 0; i < COUNT(cases); i++) {
        write_five("a.cpp", cases[i][0], cases[i][1]);
        const Outcome got = shell(FIVE "a.cpp");
        assert_failed(got, VERDICT_FINDING, 1);
        assert_points_at(got, "a.cpp:5");
        assert_contains(got.out, "attempt to subscript container with out-of-bounds index 5");
    }
}

TEST(a_source_that_does_not_fit_the_debug_containers_keeps_the_other_checks) {
    need_tool("g++ --version");
    write_five("a.cpp", "#ifdef _GLIBCXX_DEBUG\n#error\n#endif", "");
    const Outcome got = shell(FIVE "a.cpp");
    assert_passed(got, 1);
    assert_line(got.out, "1", "ASan, UBSan, unset memory.");
    assert_line(got.out, "^    a.cpp:4:", "error");
}

#define RELAY "PATH=$PWD:$PATH; " MARKS_CHECKS STRESS "--jobs 1 --cases 4 knight a.c"
#define LATE "{ idle 24001; sleep 10; }"

TEST(each_case_gets_the_strongest_check_that_finishes) {
    write_relay("test $checks != asan || test $n = 5 || { echo $n >>\"$SCRATCH/late\"; " LATE
                "; }");
    const Outcome got = shell(RELAY);
    assert_doubted(got, 4, "ASan");
    assert_first_line(got.out, "ASan", "3", "time-out");
    assert_line(got.out, "1", ": ASan, UBSan, unset memory.");
    assert_line(got.out, "3", ": UBSan, unset memory.");
    assert_line(got.out, "002-size-6", "time-out");
    expect("uniq late", 0, "6\n", ""); /* whether it gets a second try depends on the plain time */
    write_relay("test $checks != asan || " LATE "; test $checks$n != ubsan7 || exit 3");
    assert_failed(shell(RELAY), VERDICT_FINDING, 3);
}

TEST(a_case_that_no_check_finishes_is_in_the_first_line_and_in_the_files) {
    write_relay("test $checks = none || test $n != 6 || " LATE);
    const Outcome got = shell("cp a.c b.c; echo junk >b.c; " RELAY " b.c");
    assert_says(got, 2, "");
    assert_line(got.out, "^All", "4", " but ", "1", "not checked");
    assert_line(got.out, "^a.c", "4", " but ", "1", "not checked");
}

TEST(a_checked_program_gets_three_times_the_limit) {
    write_relay("case $checks$n in asan5) work 6000;; asan6|zeros6) work 6001;; esac");
    assert_line(shell(RELAY).out, "002-size-6", "time-out");
}

TEST(a_wrong_answer_under_checks_fails_and_so_does_a_crash_under_the_lightest) {
    write_relay("test $checks = none || n=5");
    assert_failed(shell(RELAY), VERDICT_WRONG, 2);
    write_relay("test $checks = none || exit 7");
    assert_failed(shell(RELAY), VERDICT_CRASH, 1);
}

TEST(a_right_solution_does_not_fail_for_the_stack_that_asan_needs) {
    write_five("a.c",
               "__attribute__((noinline)) int down(int depth) { volatile char a[1], b[1], c[1], "
               "d[1], e[1], f[1], *all[] = {a, b, c, d, e, f}; *all[depth % 6] = 0; "
               "return depth == 0 ? 0 : down(depth - 1) + *all[depth % 6]; }",
               "if (down(1500000) != 0) return 1;");
    need("ulimit -s 262144");
    const Outcome got = shell("ulimit -s 262144; " FIVE "a.c");
    assert_doubted(got, 1, "stack");
}

TEST(a_compiler_keeps_the_checks_that_it_has_and_the_pass_names_the_rest) {
    const char *const cases[][3] = {{LACKS("*auto-var-init*", "-ftrivial-auto-var-init=pattern"),
                                     ": ASan, UBSan.", ": unset memory."},
                                    {LACKS("*=address*", "words that we have never seen"),
                                     ": UBSan, unset memory.", ": ASan."}};
    write_five("a.c", "", "");
    for (int i = 0; i < COUNT(cases); i++) {
        const Outcome got = shell("%s" FIVE "a.c", cases[i][0]);
        assert_says(got, 0, cases[i][1]);
        assert_line(got.out, "lacks", cases[i][2]);
    }
    assert_doubted(shell(LACKS("*sanitize*|*auto-var*", "$*") FIVE "a.c"), 1, "not checked");
    assert_failed(shell(LACKS("*recover*", "cannot find -lasan -lubsan") STRESS
                        "--cases 3 bishop " WRONG "overflows-int.c"),
                  VERDICT_FINDING, 3);
}

TEST(a_compiler_without_any_sanitizer_library_keeps_the_traps) {
    write_five("a.c", "", "");
    const Outcome got = shell(LACKS("*=address*|*recover*", "ld: library not found") FIVE "a.c");
    assert_doubted(got, 1, "lacks");
    assert_line(got.out, "1", ": UBSan, unset memory.");
    assert_line(got.out, "lacks", ": ASan, UBSan's messages.");
    assert_lacks(got.out, "library not found");
}

TEST(a_fault_of_the_machine_switches_no_check_off) {
    write_five("a.c", "", "");
    expect(
        LACKS("*sanitize*", "libasan.a: No space left on device") FIVE "a.c", 2, "",
        "a.c cannot be built on this machine. ./own-cc says:\n    error: libasan.a: No space left");
    expect(COMPILER("*sanitize*", "ulimit -f 1") FIVE "a.c", 2, "", "on this machine");
    /* Here the disk has no room for the compiler's words either. */
    expect("ulimit -f 10000; " COMPILER("*sanitize*", "exit 1") FIVE "a.c", 2, "", "cannot write");
    /* The disk is full only for an empty program with a check, or in words that we do not know. */
    expect(COMPILER("*empty*sanitize*", "echo No space left; exit 1;; *sanitize*) exit 1") FIVE
           "a.c",
           2, "", "No space left");
    expect(COMPILER("*-MMD*", ":;; *) echo errno=28; exit 1") FIVE "a.c", 2, "", "errno=28");
}

TEST(a_source_that_links_only_without_checks_gets_the_linkers_words) {
    need_tool("g++ --version");
    write_five("a.cpp",
               "struct K { static const int N = 25; };\n"
               "inline int least(const int &x, const int &y) { return x < y ? x : y; }",
               "if (least(n, K::N) != 5) return 1;");
    const Outcome got = shell("export CXX=g++; " FIVE "a.cpp");
    assert_doubted(got, 1, "not checked");
    assert_line(got.out, "^    ", "K::N");
    assert_lacks(got.out, "lacks");
}

TEST(a_library_that_the_user_loads_first_does_not_switch_asan_off) {
    write_five("a.c", "",
               "volatile int *a = malloc(n * sizeof *a); volatile int past = a[n]; (void)past;");
    const Outcome got =
        shell("export LD_PRELOAD=libm.so.6 ASAN_OPTIONS=poison_heap=0; " FIVE "a.c");
    assert_failed(got, VERDICT_FINDING, 1);
    assert_points_at(got, "a.c:5");
}

TEST(a_pass_says_first_if_asan_could_not_start) {
    write_five("a.c", "", "");
    need("ulimit -v 4000000 && test $(uname) = Linux");
    const Outcome got = shell("ulimit -v 4000000; " FIVE "a.c");
    assert_doubted(got, 1, "ASan");
    assert_first_line(got.out, "ulimit -v");
}

TEST(a_checked_run_that_broke_off_is_in_the_first_line) {
    need_tool("g++ --version");
    write_five("a.cpp", "", "\n#ifdef _GLIBCXX_DEBUG\nreturn 1;\n#endif");
    assert_doubted(shell(FIVE "a.cpp"), 1, "broke off");
}

/* The plain build waits for the checked one to begin. */
TEST(the_checked_build_begins_beside_each_dialect) {
    need("test $(nproc) -gt 1");
    write_five("a.c", "", "");
    assert_passed(shell("mkfifo begun; " COMPILER(
                      "*-fpermissive*sanitize*",
                      "echo >\"$SCRATCH/begun\";; "
                      "*-fpermissive*) read x <\"$SCRATCH/begun\";; *) exit 1") FIVE "a.c"),
                  1);
}

TEST(a_checked_program_that_spins_only_now_and_then_fails) {
    write_relay("test $checks$n != asan6 || ! mkdir \"$SCRATCH/spun\" 2>&- || work 6001");
    const Outcome got = shell(RELAY);
    assert_failed(got, VERDICT_TIME_OUT, 2);
    assert_first_line(got.out, "sometimes");
}

TEST(a_program_must_end_ten_times_sooner_with_zeros_for_that_to_be_its_fault) {
    need_tool(FILLS_LOCALS("zero"));
    write_relay("case $checks$n in asan6) work 6001;; zeros6) work 600;; esac");
    assert_failed(shell(RELAY), VERDICT_FINDING, 2);
    /* So it is with a large local array, which each call has to fill. */
    write_relay("case $checks$n in asan6) work 6001;; zeros6) work 601;; esac");
    assert_doubted(shell(RELAY), 4, "ASan");
}

TEST(a_checked_run_has_the_setting_that_keeps_asan_quiet_on_a_mac) {
    write_relay("test $checks = none || test \"$MallocNanoZone\" = 0 || n=6");
    assert_passed(shell(RELAY), 4);
}

TEST(ubsans_library_is_tried_together_with_ubsan) {
    write_five("a.c", "", "");
    const Outcome got = shell(COMPILER("*trap*", ":;; *=undefined*) exit 1") FIVE "a.c");
    assert_passed(got, 1);
    assert_line(got.out, "lacks", ": UBSan's messages.");
}

TEST(a_typo_is_one_even_with_little_room) {
    write_five("a.c", "", "typo++;");
    expect("ulimit -f 10000; " FIVE "a.c", 2, "", "a.c does not compile");
}

int main(void) {
    return run_suite(shell_enter, shell_leave);
}
