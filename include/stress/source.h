/* The user's source file. We build a copy with a plain name, as some compilers cannot open every
 * path. */
#ifndef STRESS_SOURCE_H
#define STRESS_SOURCE_H

#include "stress/java.h"
#include "stress/language.h"
#include "stress/runner.h"

/* Start with the first two set and the rest 0. */
typedef struct {
    const char *given;        /* the name as the user typed it */
    const Language *language; /* NULL for a command, which has no copy */
    Path original;            /* its full path */
    char copy[JAVA_NAME_SIZE + sizeof ".java"];
    JavaNames java;
} Source;

/* Reads the file, and puts the copy into the runner's folder. False, with a message, if it cannot.
 */
bool source_copy(Source *source, Runner *runner);

/* The first line of the source that a tool's message names, or 0. */
long source_line_in(const Source *source, Text message);

#endif
