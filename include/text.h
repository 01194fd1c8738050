/* The lower layer of input: bytes to characters and lines, however the file was saved. */
#ifndef TEXT_H
#define TEXT_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* A Unicode code point, TEXT_END, or TEXT_BAD_BYTE plus a byte that the encoding does not allow. */
typedef int32_t Char;
#define TEXT_END (-1)
#define TEXT_BAD_BYTE 0x110000

typedef enum { ENCODING_UTF8, ENCODING_UTF16LE, ENCODING_UTF16BE } Encoding;

/* Start with `file` set and the rest 0. */
typedef struct {
    FILE *file;
    Encoding encoding;
    Char last;          /* the latest character, as it stood in the file */
    int64_t lines_past; /* the lines that ended before it */
} Text;

/* The next character. Every kind of space comes as ' ', and every kind of line end as '\n' (the LF
 * of a CR LF as ' '). The seam between joined files, a byte-order mark or Ctrl-Z, is a '\n' too.
 * Reads no byte past a line end, so it never waits for a terminal's next line. O(1). */
Char text_next(Text *text);

/* A fast way through "0 0 0 ", which is nearly all of a large board. Straight after a plain space,
 * it reads up to `most` zeros with the space after each, and gives their number. It may also read
 * a last zero that has no space after it; `last` then is '0'. */
int text_skip_zeros(Text *text, int most);

/* The line of the latest character, from 1. */
static inline int64_t text_line(const Text *text) {
    return text->lines_past + 1;
}

bool text_is_letter(Char c);
bool text_is_control(Char c);

/* A character's name for a message, in printable ASCII. */
typedef struct {
    char text[64];
} CharName;
CharName text_name(Char c);

#endif
