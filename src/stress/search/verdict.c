#include "stress/search/verdict.h"

#include <assert.h>
#include <ctype.h>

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

/* Whether a text starts with the first line of a finding. */
static bool opens_finding(Text text) {
    static const char *const marks[] = {"ERROR: AddressSanitizer: ",
                                        "WARNING: MemorySanitizer: ",
                                        "ERROR: UndefinedBehaviorSanitizer: ",
                                        "SUMMARY: UndefinedBehaviorSanitizer: ",
                                        "Assertion '__",
                                        "Assertion '!",
                                        NULL};
    const Text line = text_take_line(&text);
    /* UBSan's mark follows a line number, unlike the same words in a panic of Go. */
    const size_t at = text_find(line, ": runtime error: ");
    const bool is_ubsan = at > 0 && at < line.length && isdigit((unsigned char)line.bytes[at - 1]);
    /* The C++ library's debug mode first names one of its own headers. */
    const bool is_debug_mode = text_has(line, "c++") && text_starts_with(text, "In function:");
    return is_ubsan || is_debug_mode || text_has_any(line, marks);
}

static Text finding_in(Text text) {
    while (text.length > 0 && !opens_finding(text))
        text_take_line(&text);
    return text;
}

/* gcc's UBSan and the C++ library write their best words to standard error, and less to the log. */
Text verdict_finding(const Run *run) {
    const Text finding = finding_in(run->errors);
    return finding.length > 0 ? finding : finding_in(run->log);
}

Text verdict_own_errors(const Run *run) {
    return (Text){run->errors.bytes, run->errors.length - finding_in(run->errors).length};
}

bool verdict_lacks_room(const Run *run) {
    static const char *const marks[] = {"stack-overflow", "out of memory", "allocation size",
                                        "failed to allocate", NULL};
    Text finding = verdict_finding(run);
    return text_has_any(text_take_line(&finding), marks);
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
