#include "stress/trial.h"

#include <ctype.h>
#include <string.h>

static bool is_integer(Text token) {
    size_t at = token.length > 1 && token.bytes[0] == '-' ? 1 : 0;
    while (at < token.length && isdigit((unsigned char)token.bytes[at]))
        at++;
    return at == token.length;
}

static Text take_trimmed_line(Text *text) {
    Text line = text_take_line(text);
    while (line.length > 0 && isspace((unsigned char)line.bytes[line.length - 1]))
        line.length--;
    return line;
}

Comparison trial_compare(Text right, Text given) {
    Comparison found = {0};
    Text right_lines = right, given_lines = given;
    for (int line = 1; right_lines.length > 0 && found.layout_line == 0; line++) {
        if (!text_same(take_trimmed_line(&right_lines), take_trimmed_line(&given_lines)))
            found.layout_line = line;
    }
    for (int index = 0;; index++) {
        const Text wanted = text_take_word(&right), token = text_take_word(&given);
        if (wanted.length == 0 && token.length == 0)
            return found;
        if (wanted.length > 0)
            found.right_count++;
        if (token.length == 0)
            continue;
        found.given_count++;
        if (wanted.length == 0 && found.surplus.length == 0)
            found.surplus = token;
        if (wanted.length > 0 && !text_same(wanted, token) && found.wrong_count++ == 0) {
            found.first_wrong = index;
            found.wrong_token = token;
        }
        if (found.no_integer.length == 0 && !is_integer(token))
            found.no_integer = token;
    }
}

/* UBSan's mark follows a line number, unlike the same words in a panic of Go. */
static bool opens_finding(Text line) {
    static const char *const marks[] = {"ERROR: AddressSanitizer: ", "WARNING: MemorySanitizer: ",
                                        "ERROR: UndefinedBehaviorSanitizer: ", "Assertion '__",
                                        "Assertion '!"};
    const size_t at = text_find(line, ": runtime error: ");
    bool opens = at > 0 && at < line.length && isdigit((unsigned char)line.bytes[at - 1]);
    for (size_t i = 0; i < LENGTH(marks); i++)
        opens = opens || text_find(line, marks[i]) < line.length;
    return opens;
}

Text trial_finding(const Trial *trial) {
    Text from = trial->errors;
    for (Text rest = from; rest.length > 0 && !opens_finding(text_take_line(&rest));)
        from = rest;
    return from;
}

Verdict trial_judge(const Trial *trial) {
    const size_t size = (size_t)trial->test.board.size;
    const size_t far_past_any_answer = 100000 + 10 * size * size;
    const bool late = trial->state == RUN_LATE || trial->process.seconds > trial->time_limit;
    if (trial->state == RUN_TOO_LARGE)
        return VERDICT_MEMORY;
    if (trial->state == RUN_ENDLESS || (late && trial->output.length > far_past_any_answer))
        return VERDICT_ENDLESS;
    if (trial_finding(trial).length > 0 || (trial->checked && trial->process.crash == CRASH_TRAP))
        return VERDICT_FINDING;
    if (late)
        return VERDICT_TIME_OUT;
    if (trial->process.status != 0)
        return VERDICT_CRASH;
    const Comparison found = trial_compare(trial->right, trial->output);
    if (found.wrong_count > 0 || found.given_count != found.right_count)
        return VERDICT_WRONG;
    return found.layout_line > 0 ? VERDICT_LAYOUT : VERDICT_RIGHT;
}
