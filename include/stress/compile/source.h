/* The user's source file. We build a copy with a plain name, which every compiler can open. */
#ifndef STRESS_COMPILE_SOURCE_H
#define STRESS_COMPILE_SOURCE_H

#include <stdbool.h>
#include <stdio.h>

#include "base/text.h"
#include "platform.h"
#include "stress/rules/language.h"
#include "stress/run/runner.h"

/* java_names.c reads just enough Java to find these. */
typedef struct {
    Phrase file_class; /* the public one, or else Main */
    Phrase main_class; /* the one to run, with its package */
} JavaNames;
JavaNames java_names(const char *source);

/* Start with the first three set and the rest 0. */
typedef struct {
    const char *given;        /* the name as the user typed it */
    const Language *language; /* NULL for a command, which has no copy */
    bool is_stand_in;         /* the copy is the language's empty program */
    Path original;            /* its full path */
    Phrase copy;              /* its name */
    JavaNames java;
    Text text; /* of the user's file, as UTF-8 */
} Source;

static inline bool source_is_command(const Source *source) {
    return source->language == NULL;
}

/* Whether a text has bytes that are not UTF-8. */
bool source_is_foreign(Text text);

/* NULL unless it is a file with the ending of a language. */
const Language *source_language(const char *path);

/* Puts the copy into the runner's folder. False, with a message, if it cannot. Either way its
 * text needs files_free. */
bool source_copy(Source *source, Runner *runner);

/* After the runs: the name of a header or module of the user's own that was read; or empty. */
Phrase source_own_file(const Source *source, const Runner *runner);

/* tool_output.c reads what a tool has said about our copy. */

/* The line of the source that a message names first, or in a stack trace the innermost; or 0. */
long tool_output_line(const Source *source, Text message);

/* Whether it has one of the parts, up to a NULL, in a line that does not just quote the source. */
bool tool_output_says(const Source *source, Text message, const char *const *parts);

/* Writes a message, indented, with the user's name for the file and without repeated calls. Of a
 * long one, it writes so many lines from the start and so many from the end. */
void tool_output_show(FILE *out, const Source *source, Text message, int first_lines,
                      int last_lines);

#endif
