/* Text that is not ours, such as a file's name or a program's output, made safe for a terminal:
 * each byte that would be invisible, or would act, is written as an escape such as \x1B. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stdbool.h>
#include <stdio.h>

#include "base.h"

#define TEXT_UTF8_MARK "\xEF\xBB\xBF" /* the byte-order mark */

/* Any bytes. All zeros are an empty text. */
typedef struct {
    const char *bytes;
    size_t length;
} Text;

Text text_of(const char *string);

/* The rest after so many bytes. */
Text text_after(Text text, size_t count);

bool text_starts_with(Text text, const char *start);
bool text_same(Text x, Text y);

/* Where `part` first starts, or else the text's length. */
size_t text_find(Text text, const char *part);
bool text_has(Text text, const char *part);

/* What stands before `part`, and what stands from `part` on. Without one: all, and nothing. */
Text text_before(Text text, const char *part);
Text text_from(Text text, const char *part);

/* What stands after `part`. Without one: nothing. */
Text text_past(Text text, const char *part);

/* Whether it has one of the parts, which go up to a NULL. */
bool text_has_any(Text text, const char *const *parts);

#define TEXT_DIGITS "0123456789"

/* Whether each byte of a string is one of the signs. That holds for an empty one. */
bool text_is_made_of(const char *string, const char *signs);

/* Without the white space at its start, and at its end. */
Text text_trim_start(Text text);
Text text_trim_end(Text text);

/* Whether a word is in a list that has spaces between its words. NULL is an empty list. */
bool text_lists(const char *list, Text word);

/* Sorts strings by their bytes. */
void text_sort(const char **strings, size_t count);

/* Takes the first word off a text: what stands between ASCII white space. Empty at the end. */
Text text_take_word(Text *text);

/* Takes what stands before the first `gap` off a text, and that gap too. */
Text text_take_until(Text *text, const char *gap);

/* Takes the first line off a text, and gives it without its LF or CR LF. */
Text text_take_line(Text *text);

/* The line with this number, from 1, without its LF or CR LF; empty if there is none. */
Text text_nth_line(Text text, long number);

/* In an answer, a letter of another script can pass for a right one; in a message it is prose. */
typedef enum { ASCII_LETTERS, ANY_LETTERS } Letters;

void text_write(FILE *out, Text text, Letters letters);

/* The columns of a terminal that this takes with ANY_LETTERS. */
int text_width(Text text);

/* Writes the starts of the first lines, indented. */
void text_excerpt(FILE *out, Text text, int max_lines, Letters letters);

/* A few words of our own, such as a name or a title, that can be passed on like a number. */
typedef struct {
    char text[1000];
} Phrase;

/* Like sprintf. What does not fit is cut off. */
PRINTF_LIKE(1) Phrase phrase(const char *format, ...);

/* Like fprintf for one line, with a newline added. */
PRINTF_LIKE(2) void text_line(FILE *out, const char *format, ...);

/* Writes an error or a note. The format must be a literal. */
#define MESSAGE(err, ...) (text_line(err, "solver: " __VA_ARGS__), (void)fflush(err))

/* Flushes `out`. False, with a message, if anything written so far was lost. */
bool text_flush(FILE *out, FILE *err);

#endif
