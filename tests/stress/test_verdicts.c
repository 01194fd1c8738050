/* How a run is judged and counted: each word of a tool that we know, and which of several cases is
 * named. No process is started. */
#include "base/text.h"
#include "stress/compile/source.h"
#include "stress/compile/tool_output.h"
#include "stress/rules/language.h"
#include "stress/run/runner.h"
#include "stress/search/coverage.h"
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
    const char *const openings[] = {"a.h:1:2: runtime error: x",
                                    "a.hpp:1:2: runtime error: x",
                                    "a.tcc:1:2: runtime error: x",
                                    "==1==ERROR: AddressSanitizer: x",
                                    "==1==WARNING: MemorySanitizer: x",
                                    "==1==ERROR: UndefinedBehaviorSanitizer: x",
                                    "SUMMARY: UndefinedBehaviorSanitizer: x",
                                    "/c++/vector:1: Assertion '__n < size' failed",
                                    "/c++/vector:1: Assertion '!empty' failed",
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
        coverage_count_checked(&coverage, &trial, 1);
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
