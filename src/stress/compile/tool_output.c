#include "stress/compile/tool_output.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base.h"
#include "base/files.h"
#include "platform.h"

#define AROUND_A_PATH " \t\r\n\"'():,"
#define MAX_DIGITS 9 /* of a line's number */

/* Takes off what may be a path, or else one sign. */
static Text take_part(Text *text) {
    Text part = {text->bytes, 0};
    while (part.length < text->length && strchr(AROUND_A_PATH, part.bytes[part.length]) == NULL)
        part.length++;
    if (part.length == 0)
        part.length = 1;
    *text = text_after(*text, part.length);
    return part;
}

static bool names_copy(const Source *source, Text path) {
    const size_t length = strlen(source->copy.text);
    if (length == 0 || path.length < length)
        return false;
    const size_t at = path.length - length;
    return text_starts_with(text_after(path, at), source->copy.text) &&
           (at == 0 || strchr(PLATFORM_SLASHES, path.bytes[at - 1]) != NULL);
}

/* The line's number in what follows a file's name, or 0. */
static long number_after_name(Text rest) {
    static const char *const openings[] = {":line ", "(", "\", line ",
                                           ":"}; /* C#, Python, others */
    for (size_t i = 0; i < LENGTH(openings); i++) {
        if (text_starts_with(rest, openings[i])) {
            rest = text_after(rest, strlen(openings[i]));
            const int length = rest.length < MAX_DIGITS ? (int)rest.length : MAX_DIGITS;
            return strtol(phrase("%.*s", length, rest.bytes).text, NULL, 10);
        }
    }
    return 0;
}

long tool_output_line(const Source *source, Text message) {
    long line = 0;
    while (message.length > 0 && !source_is_command(source)) {
        const Text part = take_part(&message);
        const long number = names_copy(source, part) ? number_after_name(message) : 0;
        if (number > 0 && (line == 0 || source->language->traces_inwards))
            line = number;
    }
    return line;
}

static void show_line(FILE *out, const Source *source, Text line) {
    const Phrase name = files_short_path(source->given);
    Phrase shown;
    size_t length = 0;
    while (line.length > 0 && length < sizeof shown.text) {
        const Text taken = take_part(&line);
        const Text part = names_copy(source, taken) ? text_of(name.text) : taken;
        for (size_t i = 0; i < part.length && length < sizeof shown.text; i++)
            shown.text[length++] = part.bytes[i];
    }
    text_excerpt(out, (Text){shown.text, length}, 1, ANY_LETTERS);
}

/* The lines of a message that are worth showing. */
typedef struct {
    Text rest;
    Text latest[2]; /* two functions may call each other */
} Lines;

/* As Java, C# and Node write it. Python folds its own stack traces. */
static bool is_call(Text line) {
    const Text words = text_trim_start(line);
    return words.length < line.length && text_starts_with(words, "at ");
}

/* gcc's note on a flag that we give for clang, and the heading that it may put before that;
 * and what ASan writes before it has anything to say. */
static bool is_noise(Text line) {
    static const char *const parts[] = {"may have been intended to silence", "At global scope:",
                                        "At top level:", "AddressSanitizer:DEADLYSIGNAL", NULL};
    return line.length == 0 || text_has_any(line, parts);
}

static bool next_line(Lines *lines, Text *line) {
    while (lines->rest.length > 0) {
        *line = text_trim_end(text_take_line(&lines->rest));
        const bool repeats =
            text_same(*line, lines->latest[0]) || text_same(*line, lines->latest[1]);
        if (!is_noise(*line) && !(repeats && is_call(*line))) {
            lines->latest[1] = lines->latest[0];
            lines->latest[0] = *line;
            return true;
        }
    }
    return false;
}

int tool_output_count_lines(Text message) {
    Text line;
    int count = 0;
    for (Lines lines = {.rest = message}; next_line(&lines, &line);)
        count++;
    return count;
}

void tool_output_show(FILE *out, const Source *source, Text message, int first_lines,
                      int last_lines) {
    const int count = tool_output_count_lines(message);
    Text line;
    Lines lines = {.rest = message};
    for (int i = 0; next_line(&lines, &line); i++) {
        if (i < first_lines || i >= count - last_lines)
            show_line(out, source, line);
        else if (i == first_lines)
            fputs("    ...\n", out);
    }
}

/* gcc, clang and rustc put the line's number and a bar before a quote; the others only spaces. */
static bool is_quote(const Source *source, Text line) {
    Text rest = text_trim_start(line);
    while (rest.length > 0 && isdigit((unsigned char)rest.bytes[0]))
        rest = text_after(rest, 1);
    if (text_starts_with(rest, " |"))
        return true;
    line = text_trim_start(line);
    return line.length > 0 &&
           text_has(source->text, phrase("%.*s", (int)line.length, line.bytes).text);
}

bool tool_output_says(const Source *source, Text message, const char *const *parts) {
    while (message.length > 0) {
        const Text line = text_take_line(&message);
        if (text_has_any(line, parts) && !is_quote(source, line))
            return true;
    }
    return false;
}
