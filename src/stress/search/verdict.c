#include "stress/search/verdict.h"

#include <assert.h>
#include <ctype.h>
#include <stddef.h>

#include "base/endings.h"
#include "base/files.h"
#include "platform.h"
#include "stress/rules/language.h"

const char *verdict_name(Verdict verdict) {
    switch (verdict) {
    case VERDICT_RIGHT:
        return "passed";
    case VERDICT_LAYOUT:
        return "layout";
    case VERDICT_WRONG:
        return "wrong answer";
    case VERDICT_CRASH:
        return "crash";
    case VERDICT_FINDING:
        return "undefined behaviour";
    case VERDICT_TIME_OUT:
        return "time-out";
    case VERDICT_ENDLESS:
        return "endless output";
    case VERDICT_MEMORY:
        return "too much memory";
    }
    return "";
}

static bool is_integer(Text word) {
    size_t at = word.length > 1 && word.bytes[0] == '-' ? 1 : 0;
    while (at < word.length && isdigit((unsigned char)word.bytes[at]))
        at++;
    return at == word.length;
}

static Text take_trimmed_line(Text *text) {
    return text_trim_end(text_take_line(text));
}

Comparison verdict_compare(Text right, Text given) {
    Comparison found = {0};
    Text right_lines = right, given_lines = given;
    for (int line = 1; right_lines.length > 0 && found.layout_line == 0; line++) {
        if (!text_same(take_trimmed_line(&right_lines), take_trimmed_line(&given_lines)))
            found.layout_line = line;
    }
    for (int index = 0;; index++) {
        const Text wanted = text_take_word(&right), word = text_take_word(&given);
        if (wanted.length == 0 && word.length == 0)
            return found;
        if (wanted.length > 0)
            found.right_count++;
        if (word.length == 0)
            continue;
        found.given_count++;
        if (wanted.length == 0 && found.surplus.length == 0)
            found.surplus = word;
        if (wanted.length > 0 && !text_same(wanted, word) && found.wrong_count++ == 0) {
            found.first_wrong = index;
            found.wrong_word = word;
        }
        if (found.no_integer.length == 0 && !is_integer(word))
            found.no_integer = word;
    }
}

/* Takes ":12" off the end of a text. False if that is not there. */
static bool drop_number(Text *text) {
    const size_t length = text->length;
    while (text->length > 0 && isdigit((unsigned char)text->bytes[text->length - 1]))
        text->length--;
    if (text->length == 0 || text->length == length || text->bytes[text->length - 1] != ':')
        return false;
    text->length--;
    return true;
}

/* UBSan's line starts with a place in C or C++, as in a.cpp:7:10. A program's own log, or a panic
 * of Go, can have the same words after something else. */
static bool is_from_ubsan(Text line) {
    Text file = text_before(line, ": runtime error: ");
    if (file.length == line.length || !drop_number(&file))
        return false;
    drop_number(&file);
    const Path name = files_path(file);
    const Language *const language = language_of_file(name.text);
    const bool is_header = ending_is_among(name.text, ".h .hpp .tcc") || text_has(file, "/c++/");
    return is_header || (language != NULL && language->is_c_family);
}

/* Whether a text starts with the first line of a finding. A sanitizer's starts as "==123==". */
static bool opens_finding(Text text, bool has_failed) {
    static const char *const openings[] = {
        "==ERROR: AddressSanitizer: ", "==WARNING: MemorySanitizer: ",
        "==ERROR: UndefinedBehaviorSanitizer: ", NULL};
    static const char *const assertions[] = {"Assertion '__", "Assertion '!", " assertion ", NULL};
    const Text line = text_take_line(&text);
    if (is_from_ubsan(line) || text_has_any(line, openings) ||
        text_starts_with(line, "SUMMARY: UndefinedBehaviorSanitizer: "))
        return true;
    /* The C++ library first names one of its own headers, and then aborts. */
    return has_failed && text_has(line, "c++") &&
           (text_has_any(line, assertions) || text_starts_with(text, "In function:"));
}

static Text finding_in(const Run *run, Text text) {
    while (text.length > 0 && !opens_finding(text, run->process.status != 0))
        text_take_line(&text);
    return text;
}

/* In a program that we have built, each finding reaches the log or ends the program. So without
 * either, the standard error has only the solution's own words. */
static Text finding_in_errors(const Run *run) {
    const bool may_have_one =
        program_is_command(&run->program) || run->log.length > 0 || run->process.status != 0;
    return may_have_one ? finding_in(run, run->errors) : (Text){0};
}

/* gcc's UBSan and the C++ library write their best words to standard error, and less to the log. */
Text verdict_finding(const Run *run) {
    const Text finding = finding_in_errors(run);
    return finding.length > 0 ? finding : finding_in(run, run->log);
}

Text verdict_own_errors(const Run *run) {
    return (Text){run->errors.bytes, run->errors.length - finding_in_errors(run).length};
}

bool verdict_lacks_room(const Run *run) {
    static const char *const marks[] = {"stack-overflow", "out of memory", "allocation size",
                                        "failed to allocate", NULL};
    Text finding = verdict_finding(run);
    return text_has_any(text_take_line(&finding), marks);
}

bool verdict_overflows_stack(const Run *run) {
    static const char *const marks[] = {"Stack overflow.", "java.lang.StackOverflowError",
                                        "goroutine stack exceeds", NULL};
    return run->state == RUN_ENDED && run->process.status != 0 && text_has_any(run->errors, marks);
}

Verdict verdict_of(const Run *run, int size, Text right) {
    const Text answer = verdict_answer(run);
    const size_t far_past_any_answer = 100000 + 10 * (size_t)size * (size_t)size;
    const bool late = run->state == RUN_LATE || run_seconds(run) > run->program.seconds;
    if (run->state == RUN_TOO_LARGE)
        return VERDICT_MEMORY;
    if (run->state == RUN_ENDLESS || (late && answer.length > far_past_any_answer))
        return VERDICT_ENDLESS;
    if (verdict_finding(run).length > 0 ||
        (run->program.checks != 0 && run->process.crash == CRASH_TRAP))
        return VERDICT_FINDING;
    if (late)
        return VERDICT_TIME_OUT;
    assert(run->state == RUN_ENDED);
    if (run->process.status != 0)
        return VERDICT_CRASH;
    const Comparison found = verdict_compare(right, answer);
    if (found.wrong_count > 0 || found.given_count != found.right_count)
        return VERDICT_WRONG;
    return found.layout_line > 0 ? VERDICT_LAYOUT : VERDICT_RIGHT;
}
