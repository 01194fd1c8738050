#include "input/fields.h"

#include <errno.h>
#include <stdarg.h>
#include <string.h>

bool fields_fail(FieldReader *fields, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fields->fault, sizeof fields->fault, format, arguments);
    va_end(arguments);
    fields->fault_line = characters_line(&fields->characters);
    return false;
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

/* The judge's form is numbers, each followed by one space or one LF, with an LF last. */
static bool check_strict(FieldReader *fields, Char before, Char c) {
    if (is_digit(c) || (is_digit(before) && (c == ' ' || c == '\n')))
        return true;
    if (before == ' ' && ends_line(c))
        return fields_fail(fields, "space at the end of the line");
    if (c == CHAR_END)
        return !is_digit(before) || fields_fail(fields, "no newline at the end of the last line");
    if (c == '\n')
        return fields_fail(fields, "blank line");
    if (c == ' ')
        return fields_fail(fields, before == ' ' ? "more than one space in a row"
                                                 : "space at the start of the line");
    return fields_fail(fields, "%s; the judge's form has only digits, spaces and LF",
                       char_name(c).text);
}

/* Reads one character into `c`. */
static inline bool advance(FieldReader *fields, Char *c) {
    const Char before = fields->characters.last;
    *c = characters_next(&fields->characters);
    if (*c == CHAR_END && ferror(fields->characters.file))
        return fields_fail(fields, "cannot read: %s", strerror(errno));
    return !fields->strict || check_strict(fields, before, fields->characters.last);
}

/* Passes over `c`, which holds no data. */
static inline bool skip(FieldReader *fields, Char *c) {
    if (++fields->skipped > FIELDS_MAX_SKIPPED)
        return fields_fail(fields, "more than %d characters in a row without data",
                           FIELDS_MAX_SKIPPED);
    return advance(fields, c);
}

static bool refuse_char(FieldReader *fields, Char c) {
    const bool late_title = fields->has_data && !fields->mid_line && char_is_letter(c);
    return fields_fail(fields, "unexpected %s%s", char_name(c).text,
                       late_title ? "; a title may only stand before the first case" : "");
}

static bool skip_title(FieldReader *fields, Char *c) {
    const int64_t line = characters_line(&fields->characters);
    while (!ends_line(*c)) {
        if (char_is_control(*c))
            return refuse_char(fields, *c);
        if (!skip(fields, c))
            return false;
    }
    if (fields->title_count++ == 0)
        fields->first_title_line = line;
    return true;
}

/* Reads from `c` to the end of the field, which is empty only if it was "" or a title. */
static bool read_field(FieldReader *fields, Char *c) {
    const bool quoted = *c == '"';
    fields->length = 0;
    if (quoted && !skip(fields, c))
        return false;
    if (!fields->has_data && (*c == '#' || char_is_letter(*c)))
        return skip_title(fields, c);

    while (quoted ? *c != '"' : *c != ' ' && !is_separator(*c) && !ends_line(*c)) {
        if (ends_line(*c))
            return fields_fail(fields, "a quote is not closed");
        if (*c < ' ' || *c > '~')
            return refuse_char(fields, *c);
        if (fields->length == FIELDS_MAX_LENGTH)
            return fields_fail(fields, "more than %d characters without a space",
                               FIELDS_MAX_LENGTH);
        fields->field[fields->length++] = (char)*c;
        if (!advance(fields, c))
            return false;
    }
    fields->field[fields->length] = '\0';
    if (!quoted)
        return true;
    return skip(fields, c) &&
           (*c == ' ' || is_separator(*c) || ends_line(*c) || refuse_char(fields, *c));
}

/* Takes in the field just read, which came after so many separators and before `ahead`. */
static bool accept_field(FieldReader *fields, int separators, Char ahead) {
    if (!fields->mid_line)
        fields->indent = separators;
    else if (separators > 1)
        return fields_fail(fields, "empty cell between two separators");
    fields->has_data = true;
    fields->mid_line = true;
    fields->skipped = 0;
    fields->ahead = ahead;
    return true;
}

Next fields_next(FieldReader *fields) {
    Char c = fields->ahead;
    fields->ahead = 0;
    if (c == 0 && !advance(fields, &c))
        return NEXT_FAULT;

    for (int separators = 0;;) {
        if (ends_line(c) && fields->mid_line) {
            fields->mid_line = false;
            return NEXT_LINE_END;
        }
        if (c == CHAR_END)
            return NEXT_INPUT_END;
        if (c == ' ' || c == '\n' || is_separator(c)) {
            separators = c == '\n' ? 0 : separators + is_separator(c);
            if (!skip(fields, &c))
                return NEXT_FAULT;
        } else if (!read_field(fields, &c)) {
            return NEXT_FAULT;
        } else if (fields->length > 0) {
            return accept_field(fields, separators, c) ? NEXT_FIELD : NEXT_FAULT;
        }
    }
}

int fields_skip_zeros(FieldReader *fields, int most) {
    const int count = characters_skip_zeros(&fields->characters, most);
    if (fields->characters.last == '0')
        fields->ahead = '0';
    return count;
}
