#include "testset/excerpt.h"

#include <string.h>

#include "input/characters.h"

#define MAX_LINES 12
#define MAX_LINE_BYTES 200
#define INDENT "    "
#define HANGUL_FILLER 0x3164 /* a letter that shows nothing */

/* The length of the UTF-8 letter of two or three bytes that starts here, or else 0. */
static size_t letter_length(const unsigned char *bytes, size_t count) {
    const size_t length = bytes[0] >= 0xE0 ? 3 : 2;
    if (bytes[0] < 0xC2 || bytes[0] > 0xEF || count < length)
        return 0;
    Char c = bytes[0] & 0x1F;
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return 0;
        c = c << 6 | (bytes[i] & 0x3F);
    }
    return char_is_letter(c) && c != HANGUL_FILLER ? length : 0;
}

void excerpt_bytes(FILE *out, const char *bytes, size_t count, Letters letters) {
    const unsigned char *const text = (const unsigned char *)bytes;
    for (size_t i = 0; i < count;) {
        size_t plain = letters == ANY_LETTERS ? letter_length(&text[i], count - i) : 0;
        if ((text[i] >= ' ' && text[i] <= '~') || text[i] == '\t')
            plain = 1;
        if (plain > 0)
            fwrite(&text[i], 1, plain, out);
        else
            fprintf(out, "\\x%02X", text[i]);
        i += plain > 0 ? plain : 1;
    }
}

/* Reads a line without its LF or CR LF, and keeps its start. Gives the length kept. */
static size_t read_line(FILE *file, char line[MAX_LINE_BYTES]) {
    size_t length = 0;
    for (int byte = getc(file); byte != EOF && byte != '\n'; byte = getc(file)) {
        if (length < MAX_LINE_BYTES)
            line[length++] = (char)byte;
    }
    return length > 0 && line[length - 1] == '\r' ? length - 1 : length;
}

static bool is_at_end(FILE *file) {
    return ungetc(getc(file), file) == EOF;
}

static bool starts_with(const char *line, size_t length, const char *start) {
    return length >= strlen(start) && memcmp(line, start, strlen(start)) == 0;
}

void excerpt_file(FILE *out, FILE *file, Letters letters) {
    bool marked = false;
    if (is_at_end(file))
        fputs(INDENT "(nothing)\n", out);
    for (int lines = 0; lines < MAX_LINES && !is_at_end(file); lines++) {
        char line[MAX_LINE_BYTES];
        const size_t length = read_line(file, line);
        fputs(INDENT, out);
        excerpt_bytes(out, line, length, letters);
        fputs(length == MAX_LINE_BYTES ? "...\n" : "\n", out);
        marked = marked || starts_with(line, length, "\xEF\xBB\xBF") ||
                 starts_with(line, length, "\xFF\xFE");
    }
    if (!is_at_end(file))
        fputs(INDENT "...\n", out);
    if (marked)
        fputs("The escapes at the start are a byte-order mark; write the text without one.\n", out);
}
