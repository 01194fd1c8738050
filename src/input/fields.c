#include "input/fields.h"

#include <errno.h>
#include <stdarg.h>
#include <string.h>

void fields_fail(Reader *reader, const char *format, ...) {
    if (reader->failed)
        return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reader->fault.text, sizeof reader->fault.text, format, arguments);
    va_end(arguments);
    reader->fault_line = characters_line(&reader->characters);
    reader->failed = true;
}

void fields_init(Reader *reader, FILE *file, bool strict) {
    *reader = (Reader){.characters = characters_reader(file), .strict = strict};
}

static bool is_digit(Char c) {
    return c >= '0' && c <= '9';
}

static bool is_separator(Char c) {
    return c == ',' || c == ';';
}

static bool ends_line(Char c) {
    return c == '\n' || c == CHAR_END;
}

static bool ends_field(Char c) {
    return c == ' ' || is_separator(c) || ends_line(c);
}

/* For a message, in printable ASCII. */
static Phrase name_of(Char c) {
    if (c >= CHAR_BAD_BYTE)
        return phrase("byte 0x%02X (save the file as UTF-8)", (unsigned)(c - CHAR_BAD_BYTE));
    if (c == '\r')
        return phrase("carriage return (CR)");
    if (c == '\t')
        return phrase("tab");
    if (c == BYTE_ORDER_MARK)
        return phrase("byte-order mark");
    if (char_is_control(c))
        return phrase("control character 0x%02X", (unsigned)c);
    return c < 0x7F ? phrase("character '%c'", (char)c) : phrase("character U+%04X", (unsigned)c);
}

/* The judge's form is numbers, each followed by one space or one LF, with an LF last. */
static void check_strict(Reader *reader, Char before, Char c) {
    if (is_digit(c) || (is_digit(before) && (c == ' ' || c == '\n')))
        return;
    if (before == ' ' && ends_line(c))
        fields_fail(reader, "space at the end of the line");
    else if (is_digit(before) && c == CHAR_END)
        fields_fail(reader, "no newline at the end of the last line");
    else if (c == '\n')
        fields_fail(reader, "blank line");
    else if (c == ' ')
        fields_fail(reader, before == ' ' ? "more than one space in a row"
                                          : "space at the start of the line");
    else if (c != CHAR_END)
        fields_fail(reader, "%s; the judge's form has only digits, spaces and LF", name_of(c).text);
}

/* The next character. */
static inline Char advance(Reader *reader) {
    const Char before = reader->characters.last;
    const Char c = reader->failed ? CHAR_END : characters_next(&reader->characters);
    if (c == CHAR_END && ferror(reader->characters.file))
        fields_fail(reader, "cannot read: %s", strerror(errno));
    if (reader->strict)
        check_strict(reader, before, reader->characters.last);
    return c;
}

/* The same, after a character that held no data. */
static inline Char skip(Reader *reader) {
    if (++reader->skipped > FIELDS_MAX_SKIPPED)
        fields_fail(reader, "more than %d characters in a row without data", FIELDS_MAX_SKIPPED);
    return advance(reader);
}

static void refuse_char(Reader *reader, Char c) {
    const bool late_title = reader->has_data && !reader->mid_line && char_is_letter(c);
    fields_fail(reader, "unexpected %s%s", name_of(c).text,
                late_title ? "; a title may only stand before the first case" : "");
}

static Char skip_title(Reader *reader, Char c) {
    const int64_t line = characters_line(&reader->characters);
    for (; !ends_line(c); c = skip(reader)) {
        if (char_is_control(c))
            refuse_char(reader, c);
    }
    if (!reader->failed && reader->title_count++ == 0)
        reader->first_title_line = line;
    return c;
}

/* Reads the field that starts with `c`, and gives the character after it. The field is empty only
 * if it was "" or a title. */
static Char read_field(Reader *reader, Char c) {
    const bool quoted = c == '"';
    reader->length = 0;
    if (quoted)
        c = skip(reader);
    if (!reader->has_data && (c == '#' || char_is_letter(c)))
        return skip_title(reader, c);

    for (; !reader->failed && (quoted ? c != '"' : !ends_field(c)); c = advance(reader)) {
        if (ends_line(c))
            fields_fail(reader, "a quote is not closed");
        else if (c < ' ' || c > '~')
            refuse_char(reader, c);
        else if (reader->length == FIELDS_MAX_LENGTH)
            fields_fail(reader, "more than %d characters without a space", FIELDS_MAX_LENGTH);
        else
            reader->field[reader->length++] = (char)c;
    }
    reader->field[reader->length] = '\0';
    if (quoted)
        c = skip(reader);
    if (!ends_field(c))
        refuse_char(reader, c);
    return c;
}

/* Takes in the field just read, which came after so many separators and before `ahead`. */
static Next accept_field(Reader *reader, int separators, Char ahead) {
    if (!reader->mid_line)
        reader->indent = separators;
    else if (separators > 1)
        fields_fail(reader, "empty cell between two separators");
    reader->has_data = true;
    reader->mid_line = true;
    reader->skipped = 0;
    reader->ahead = ahead;
    return reader->failed ? NEXT_INPUT_END : NEXT_FIELD;
}

Next fields_next(Reader *reader) {
    Char c = reader->ahead != 0 ? reader->ahead : advance(reader);
    reader->ahead = 0;
    for (int separators = 0; !reader->failed && (c != CHAR_END || reader->mid_line);) {
        if (ends_line(c) && reader->mid_line) {
            reader->mid_line = false;
            return NEXT_LINE_END;
        }
        if (ends_field(c)) {
            separators = c == '\n' ? 0 : separators + is_separator(c);
            c = skip(reader);
        } else {
            c = read_field(reader, c);
            if (reader->length > 0)
                return accept_field(reader, separators, c);
        }
    }
    return NEXT_INPUT_END;
}

int fields_skip_zeros(Reader *reader, int most) {
    const int count = characters_skip_zeros(&reader->characters, most);
    if (reader->characters.last == '0')
        reader->ahead = '0';
    return count;
}
