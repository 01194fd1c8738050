/* How a run is judged and counted: each word of a tool that we know, and which of several cases is
 * named. No process is started. */
#include "base/text.h"
#include "stress/compile/source.h"
#include "stress/compile/tool_output.h"
#include "stress/compile/warnings.h"
#include "stress/rules/language.h"
#include "stress/run/runner.h"
#include "stress/search/coverage.h"
#include "stress/search/place.h"
#include "stress/search/trial.h"
#include "stress/search/verdict.h"
#include "support/reports.h"

/* A command that has failed with this on its standard error. */
static const Run *failed_with(const char *errors) {
    static Run run;
    run = (Run){
        .state = RUN_ENDED, .program.seconds = 1, .process.status = 1, .errors = text_of(errors)};
    return &run;
}

TEST(each_opening_of_a_finding_is_known) {
    const char *const openings[] = {
        "a.h:1:2: runtime error: x",
        "a.hpp:1:2: runtime error: x",
        "a.tcc:1:2: runtime error: x",
        "==1==ERROR: AddressSanitizer: x",
        "==1==WARNING: MemorySanitizer: x",
        "==1==ERROR: UndefinedBehaviorSanitizer: x",
        "SUMMARY: UndefinedBehaviorSanitizer: x",
        "/c++/vector:1: Assertion '__n < size' failed",
        "/c++/vector:1: Assertion '!empty' failed",
        "/c++/v1/vector:1: libc++ Hardening assertion __n < size() failed: x",
        "/c++/vector:1:\nIn function:"};
    for (int i = 0; i < COUNT(openings); i++)
        assert_int_equal(verdict_of(failed_with(openings[i]), 5, text_of("")), VERDICT_FINDING);
    assert_int_equal(verdict_of(failed_with("a.txt:1:2: runtime error: x"), 5, text_of("")),
                     VERDICT_CRASH);
}

TEST(each_sign_of_too_little_room_is_known) {
    const char *const of_asan[] = {"stack-overflow", "out of memory", "allocation size",
                                   "failed to allocate", "SEGV"};
    for (int i = 0; i < COUNT(of_asan); i++) {
        const Phrase errors = phrase("==1==ERROR: AddressSanitizer: %s", of_asan[i]);
        assert_int_equal(verdict_lacks_room(failed_with(errors.text)), i < COUNT(of_asan) - 1);
    }
    assert_true(verdict_overflows_stack(failed_with("Stack overflow.")));
    assert_true(verdict_overflows_stack(failed_with("java.lang.StackOverflowError")));
    assert_false(verdict_overflows_stack(failed_with("java.lang.Error")));
}

TEST(each_way_to_name_a_line_is_known_and_the_first_counts_but_in_python) {
    Source source = {.language = language_of_file("a.c"), .copy = {"a.c"}};
    const char *const messages[] = {"a.c:3 a.c:9", "a.c(3,1) a.c(9,1)", "a.c:line 3 a.c:line 9",
                                    "\"a.c\", line 3 \"a.c\", line 9"};
    for (int i = 0; i < COUNT(messages); i++)
        assert_int_equal(tool_output_line(&source, text_of(messages[i])), 3);
    source.language = language_of_file("a.py");
    assert_int_equal(tool_output_line(&source, text_of(messages[0])), 9);
}

TEST(only_a_call_in_a_stack_trace_names_the_line_of_a_crash) {
    const char *const cases[][2] = {{"a.c", "a: a.c:2: main: Assertion `n' failed."},
                                    {"a.cpp", "a: a.cpp:2: int main(): Assertion `n' failed."},
                                    {"a.cs", "   at A.Main() in /tmp/a.cs:line 2"},
                                    {"a.java", "\tat A.main(a.java:2)"},
                                    {"a.kt", "\tat AKt.main(a.kt:2)"},
                                    {"a.py", "  File \"a.py\", line 2, in f"},
                                    {"a.rs", "thread 'main' panicked at a.rs:2:5:"},
                                    {"a.go", "\t/tmp/a.go:2 +0x1d"}};
    for (int i = 0; i < COUNT(cases); i++) {
        Source source = {.language = language_of_file(cases[i][0]),
                         .copy = phrase("%s", cases[i][0]),
                         .text = text_of("1\n2\n")};
        const Phrase errors =
            phrase("%s:1: my own words\n%s\n%s:1: more", cases[i][0], cases[i][1], cases[i][0]);
        assert_int_equal(place_of_crash(&source, failed_with(errors.text)), 2);
        source.text = text_of("1\n");
        assert_int_equal(place_of_crash(&source, failed_with(errors.text)), 0);
    }
}

TEST(warnings_leave_the_errors_whole_and_those_on_unset_variables_come_first) {
    static Run run;
    char output[] =
        "a.c: In function 'f':\na.c:1:1: warning: one [-Wunused]\n    1 | error: x\n      | ^\n"
        "In file included from a.c:1:\nx.h:2:1: warning: not ours [-Wuninitialized]\n"
        "a.c:3:1: error: typo\n    3 | warning: x\na.c:1:1: note: of the error\n"
        "a.c:4:1: warning: two [-Wunused]\nint as_clang_14_quotes;\n^~~\na.c:1:1: note: of the "
        "warning\n"
        "a.c:5:1: warning: three\na.c:6:1: warning: four\na.c:7:1: warning: five\n"
        "a.c:8:1: warning: 'x' is unset [-Wmaybe-uninitialized]\n"
        "a.c:9:1: warning: 'y' is unset [-Wuninitialized]\nld: undefined reference\n";
    const Source source = {.language = language_of_file("a.c"), .copy = {"a.c"}};
    Warnings warnings;
    run.errors = text_of(output);
    warnings_take(&warnings, &source, &run);
    assert_string_equal(phrase("%.*s", (int)run.errors.length, run.errors.bytes).text,
                        "a.c:3:1: error: typo\n    3 | warning: x\na.c:1:1: note: of the "
                        "error\nld: undefined reference\n");
    const long lines[] = {8, 9, 1, 4};
    assert_int_equal(warnings.count, COUNT(lines));
    for (int i = 0; i < COUNT(lines); i++)
        assert_int_equal(warnings.list[i].line, lines[i]);
    assert_string_equal(warnings.list[0].words.text, "'x' is unset");
}

TEST(a_comparison_names_the_first_difference_of_each_kind) {
    const Comparison found = verdict_compare(text_of("1\n2\n3\n4"), text_of("1\nx\n3\ny 5 6"));
    assert_int_equal(found.first_wrong, 1);
    assert_true(text_same(found.wrong_word, text_of("x")));
    assert_true(text_same(found.no_integer, text_of("x")));
    assert_true(text_same(found.surplus, text_of("5")));
    assert_int_equal(found.layout_line, 2);
}

TEST(a_pass_keeps_the_first_case_of_each_kind) {
    static Trial trial;
    Coverage coverage = {0};
    for (int number = 1; number <= 2; number++) {
        trial = (Trial){.test.number = number,
                        .verdict = VERDICT_LAYOUT,
                        .right = text_of("1\n2"),
                        .run = {.output = text_of("1 2"), .process.elapsed = 9}};
        coverage_count(&coverage, &trial);
        trial.verdict = number == 1 ? VERDICT_TIME_OUT : VERDICT_MEMORY;
        coverage_count_checked(&coverage, &trial);
    }
    assert_int_equal(coverage.slowest.number, 1);
    assert_int_equal(coverage.layout.test.number, 1);
    assert_int_equal(coverage.slept_case, 1);
    assert_int_equal(coverage.unfinished.number, 1);
    assert_int_equal(coverage.why_unfinished, VERDICT_TIME_OUT);
}

int main(void) {
    return run_suite(NULL, NULL);
}
