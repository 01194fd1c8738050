/* The middle layer of input: characters to fields. A field is one word of data, so the line
 * `0, "2";1` has the fields 0, 2 and 1. This layer skips what people put around them: spaces, the
 * separators and quotes of spreadsheets, and titles. In strict mode it refuses all that instead. */
#ifndef INPUT_FIELDS_H
#define INPUT_FIELDS_H

#include "base.h"
#include "input/characters.h"

#define FIELDS_MAX_LENGTH 10000    /* characters in one field */
#define FIELDS_MAX_SKIPPED 1000000 /* characters in a row that belong to no field */

typedef enum { NEXT_FIELD, NEXT_LINE_END, NEXT_INPUT_END, NEXT_FAULT } Next;

/* Start with `characters.file` and `strict` set and the rest 0. */
typedef struct {
    CharReader characters;
    bool strict;

    char field[FIELDS_MAX_LENGTH + 1]; /* the latest field: printable ASCII, not empty */
    int length;
    bool has_data; /* a field has been read */
    int indent;    /* the empty spreadsheet columns before this line's first field */

    int title_count;
    int64_t first_title_line;

    int64_t fault_line;
    char fault[240]; /* the cause, in printable ASCII */

    Char ahead;    /* a character that has been read but not used, or 0 */
    int skipped;   /* characters since the latest field */
    bool mid_line; /* a field has been read on this line */
} FieldReader;

/* Reads the next field. Lines without fields are skipped, and every other line gives one
 * NEXT_LINE_END, also the last. Linear in the characters read. */
Next fields_next(FieldReader *fields);

/* After NEXT_FIELD, passes over some of the fields "0" that follow on the line, up to `most`, and
 * gives their number. */
int fields_skip_zeros(FieldReader *fields, int most);

/* Records a fault on the current line. Always false, so that a reader can return it. */
PRINTF_LIKE(2) bool fields_fail(FieldReader *fields, const char *format, ...);

#endif
