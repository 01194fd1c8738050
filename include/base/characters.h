/* Bytes to characters and lines, however the file was saved. */
#ifndef BASE_CHARACTERS_H
#define BASE_CHARACTERS_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* A Unicode code point, CHAR_END, or CHAR_BAD_BYTE plus a byte that the encoding does not allow. */
typedef int32_t Char;
#define CHAR_END (-1)
#define CHAR_BAD_BYTE 0x110000
#define BYTE_ORDER_MARK 0xFEFF

typedef enum { ENCODING_UTF8, ENCODING_UTF16LE, ENCODING_UTF16BE } Encoding;

typedef struct {
    FILE *file;
    Encoding encoding;
    Char last;          /* the latest character, as it stood in the file */
    int64_t lines_past; /* the lines that ended before it */
} CharReader;

static inline CharReader characters_reader(FILE *file) {
    return (CharReader){.file = file};
}

/* The next character. Every kind of space comes as ' ', and every kind of line end as '\n' (the LF
 * of a CR LF as ' '). The seam between joined files, a byte-order mark or Ctrl-Z, is a '\n' too.
 * Reads no byte past a line end, so it never waits for a terminal's next line. O(1). */
Char characters_next(CharReader *reader);

/* A fast way through "0 0 0 ", which is nearly all of a large board. Straight after a plain space,
 * it reads up to `most` zeros with the space after each, and gives their number. It may also read
 * a last zero that has no space after it; `last` then is '0'. */
int characters_skip_zeros(CharReader *reader, int most);

/* The line of the latest character, from 1. */
static inline int64_t characters_line(const CharReader *reader) {
    return reader->lines_past + 1;
}

/* The first character of some UTF-8 bytes, and how many of them it takes. */
Char char_decode(const unsigned char *bytes, size_t count, size_t *length);

bool char_is_letter(Char c);
bool char_is_visible(Char c); /* as itself, on a terminal; a plain space and a tab are */
bool char_is_control(Char c);
int char_width(Char c); /* in columns, if it is visible */

#endif
