/* A compiler's output is a row of messages. Each has a head, which may have lines before and after
 * it:
 *
 *     a.c: In function 'main':                        where it is
 *     a.c:9:3: warning: 'k' is used uninitialized     the head
 *         9 |   k++;                                  a quote
 *           |   ~^~
 *
 * A message whose head is a note belongs to the warning or the error before it. */
#include "stress/compile/warnings.h"

#include <string.h>

#include "base.h"
#include "stress/compile/tool_output.h"

typedef enum { AN_ERROR, A_WARNING, A_NOTE, NO_HEAD } Kind;

typedef struct {
    Kind kind;
    Text head, whole;
} Message;

static Kind kind_of(Text line) {
    const size_t error = text_find(line, "error: "), warning = text_find(line, "warning: ");
    const size_t note = text_find(line, "note: ");
    if (error < warning && error < note)
        return AN_ERROR;
    if (warning < note)
        return A_WARNING;
    return note < line.length ? A_NOTE : NO_HEAD;
}

/* A quote is indented. But older versions of clang write a line as it is, with a ^ below it. */
static bool starts_with_quote(Text rest) {
    const Text line = text_take_line(&rest), below = text_trim_start(text_take_line(&rest));
    return text_starts_with(line, " ") || text_starts_with(below, "^") ||
           text_starts_with(below, "~");
}

static Message take_message(Text *rest) {
    Message message = {.kind = NO_HEAD, .whole = *rest};
    while (rest->length > 0 && message.kind == NO_HEAD) {
        message.head = text_take_line(rest);
        message.kind = kind_of(message.head);
    }
    while (rest->length > 0 && starts_with_quote(*rest))
        text_take_line(rest);
    while (text_starts_with(*rest, "^") ||
           text_starts_with(*rest, "~")) /* below the first column */
        text_take_line(rest);
    message.whole.length -= rest->length;
    return message;
}

/* Keeps the order of the compiler, but for putting those about unset variables first. */
static void keep(Warnings *warnings, Text head, long line) {
    const Text words = text_before(text_past(head, "warning: "), " [-W");
    const Warning warning = {.line = line,
                             .is_about_unset = text_has(head, "uninitialized]"),
                             .words = phrase("%.*s", (int)words.length, words.bytes)};
    int place = warnings->count;
    while (place > 0 && warning.is_about_unset && !warnings->list[place - 1].is_about_unset)
        place--;
    if (place == WARNINGS_KEPT)
        return;
    warnings->count = min_int(warnings->count + 1, WARNINGS_KEPT);
    for (int i = warnings->count - 1; i > place; i--)
        warnings->list[i] = warnings->list[i - 1];
    warnings->list[place] = warning;
}

void warnings_take(Warnings *warnings, const Source *source, Run *compiler) {
    char *const errors = (char *)compiler->errors.bytes; /* the run owns them */
    size_t length = 0;
    bool is_in_warning = false;
    warnings->count = 0;
    for (Text rest = compiler->errors; rest.length > 0;) {
        const Message message = take_message(&rest);
        const long line = tool_output_line(source, message.head);
        if (message.kind == A_WARNING && line > 0)
            keep(warnings, message.head, line);
        if (message.kind != A_NOTE)
            is_in_warning = message.kind == A_WARNING;
        if (!is_in_warning) {
            memmove(&errors[length], message.whole.bytes, message.whole.length);
            length += message.whole.length;
        }
    }
    compiler->errors.length = length;
}
