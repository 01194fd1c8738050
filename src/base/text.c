#include "base/text.h"

#include <ctype.h>
#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "base/characters.h"

#define MAX_EXCERPT_BYTES 200 /* of one line */
#define MAX_LINE_BYTES 8192

Text text_of(const char *string) {
    return (Text){string, strlen(string)};
}

Text text_after(Text text, size_t count) {
    return count == 0 ? text : (Text){&text.bytes[count], text.length - count};
}

bool text_starts_with(Text text, const char *start) {
    return text.length >= strlen(start) && memcmp(text.bytes, start, strlen(start)) == 0;
}

bool text_same(Text x, Text y) {
    return x.length == y.length && (x.length == 0 || memcmp(x.bytes, y.bytes, x.length) == 0);
}

size_t text_find(Text text, const char *part) {
    const size_t length = strlen(part);
    for (size_t at = 0; at + length <= text.length && length > 0; at++) {
        const char *const first = memchr(&text.bytes[at], part[0], text.length - length - at + 1);
        if (first == NULL)
            break;
        at = (size_t)(first - text.bytes);
        if (memcmp(first, part, length) == 0)
            return at;
    }
    return text.length;
}

bool text_has(Text text, const char *part) {
    return text_find(text, part) < text.length;
}

Text text_before(Text text, const char *part) {
    return (Text){text.bytes, text_find(text, part)};
}

Text text_from(Text text, const char *part) {
    return text_after(text, text_find(text, part));
}

Text text_past(Text text, const char *part) {
    const Text rest = text_from(text, part);
    return rest.length > 0 ? text_after(rest, strlen(part)) : rest;
}

bool text_is_made_of(const char *string, const char *signs) {
    return string[strspn(string, signs)] == '\0';
}

bool text_has_any(Text text, const char *const *parts) {
    while (*parts != NULL && !text_has(text, *parts))
        parts++;
    return *parts != NULL;
}

Text text_trim_start(Text text) {
    while (text.length > 0 && isspace((unsigned char)text.bytes[0]))
        text = text_after(text, 1);
    return text;
}

Text text_trim_end(Text text) {
    while (text.length > 0 && isspace((unsigned char)text.bytes[text.length - 1]))
        text.length--;
    return text;
}

bool text_lists(const char *list, Text word) {
    for (Text rest = text_of(list != NULL ? list : ""); rest.length > 0;) {
        if (text_same(text_take_word(&rest), word))
            return true;
    }
    return false;
}

static int by_bytes(const void *x, const void *y) {
    return strcmp(*(const char *const *)x, *(const char *const *)y);
}

void text_sort(const char **strings, size_t count) {
    qsort((void *)strings, count, sizeof *strings, by_bytes);
}

Text text_take_word(Text *text) {
    *text = text_trim_start(*text);
    Text word = {text->bytes, 0};
    while (word.length < text->length && !isspace((unsigned char)word.bytes[word.length]))
        word.length++;
    *text = text_after(*text, word.length);
    return word;
}

Text text_take_until(Text *text, const char *gap) {
    const Text part = text_before(*text, gap);
    *text = text_past(text_after(*text, part.length), gap);
    return part;
}

Text text_take_line(Text *text) {
    Text line = text_take_until(text, "\n");
    if (line.length > 0 && line.bytes[line.length - 1] == '\r')
        line.length--;
    return line;
}

Text text_nth_line(Text text, long number) {
    for (long i = 1; i < number && text.length > 0; i++)
        text_take_line(&text);
    return number > 0 ? text_take_line(&text) : (Text){0};
}

void text_write(FILE *out, Text text, Letters letters) {
    while (text.length > 0) {
        size_t length = 0;
        const Char c = char_decode((const unsigned char *)text.bytes, text.length, &length);
        const bool plain = char_is_visible(c) && (length == 1 || letters == ANY_LETTERS);
        if (plain)
            fwrite(text.bytes, 1, length, out);
        for (size_t i = 0; !plain && i < length; i++)
            fprintf(out, "\\x%02X", (unsigned char)text.bytes[i]);
        text = text_after(text, length);
    }
}

int text_width(Text text) {
    int width = 0;
    for (size_t length = 0; text.length > 0; text = text_after(text, length)) {
        const Char c = char_decode((const unsigned char *)text.bytes, text.length, &length);
        width += char_is_visible(c) ? char_width(c) : (int)(length * strlen("\\x00"));
    }
    return width;
}

void text_excerpt(FILE *out, Text text, int max_lines, Letters letters) {
    if (text.length == 0)
        fputs("    (nothing)\n", out);
    for (int lines = 0; lines < max_lines && text.length > 0; lines++) {
        const Text line = text_take_line(&text);
        const bool cut = line.length > MAX_EXCERPT_BYTES;
        fputs("    ", out);
        text_write(out, (Text){line.bytes, cut ? MAX_EXCERPT_BYTES : line.length}, letters);
        fputs(cut ? "...\n" : "\n", out);
    }
    if (text.length > 0)
        fputs("    ...\n", out);
}

Phrase phrase(const char *format, ...) {
    Phrase result;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(result.text, sizeof result.text, format, arguments);
    va_end(arguments);
    return result;
}

void text_line(FILE *out, const char *format, ...) {
    char line[MAX_LINE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    text_write(out, text_of(line), ANY_LETTERS);
    putc('\n', out);
}

bool text_flush(FILE *out, FILE *err) {
    if (fflush(out) == 0 && !ferror(out))
        return true;
    MESSAGE(err, "cannot write the output: %s", strerror(errno));
    return false;
}
