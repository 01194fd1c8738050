/* The lower layer of the input: from characters to fields. A field is one word of data, so the line
 * `0, "2";1` has the fields 0, 2 and 1. This layer skips what people put around them: spaces, the
 * separators and quotes of spreadsheets, and titles. In strict mode it refuses all that instead. */
#ifndef INPUT_FIELDS_H
#define INPUT_FIELDS_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#include "base.h"
#include "base/characters.h"
#include "base/text.h"

#define FIELDS_MAX_LENGTH 10000    /* characters in one field */
#define FIELDS_MAX_SKIPPED 1000000 /* characters in a row that belong to no field */

/* After its first fault, it acts as if the input had ended there. So a caller needs to ask only
 * once whether it has failed. */
typedef struct {
    CharReader characters;
    bool strict; /* the input must be one case, in the judge's exact form and limits */

    char field[FIELDS_MAX_LENGTH + 1]; /* the latest field: printable ASCII, not empty */
    int length;
    bool has_data; /* a field has been read */
    int indent;    /* the empty spreadsheet columns before this line's first field */

    int title_count;
    int64_t first_title_line;
    int64_t case_line; /* where the latest case began; 0 before the first */

    bool failed;
    int64_t fault_line;
    Phrase fault; /* the cause, in printable ASCII */

    Char ahead;    /* a character that has been read but not used, or 0 */
    int skipped;   /* characters since the latest field */
    bool mid_line; /* a field has been read on this line */
} Reader;

void fields_init(Reader *reader, FILE *file, bool strict);

typedef enum { NEXT_FIELD, NEXT_LINE_END, NEXT_INPUT_END } Next;

/* Reads the next field. Lines without fields are skipped, and every other line gives one
 * NEXT_LINE_END, also the last. Linear in the characters read. */
Next fields_next(Reader *reader);

/* After NEXT_FIELD, passes over some of the fields "0" that follow on the line, up to `most`, and
 * gives their number. */
int fields_skip_zeros(Reader *reader, int most);

/* Records a fault on the current line, unless there has been one. */
PRINTF_LIKE(2) void fields_fail(Reader *reader, const char *format, ...);

#endif
