/* The user's source file. We build a copy with a plain name, which every compiler can open. */
#ifndef STRESS_COMPILE_SOURCE_H
#define STRESS_COMPILE_SOURCE_H

#include <stdbool.h>
#include <stddef.h>

#include "base/text.h"
#include "platform.h"
#include "stress/compile/java_names.h"
#include "stress/rules/language.h"
#include "stress/run/runner.h"

typedef struct {
    const char *given;        /* the name as the user typed it */
    const Language *language; /* NULL for a command, which has no copy */
    bool is_stand_in;         /* the copy is the language's empty program */
    Path original;            /* its full path */
    Phrase copy;              /* its name */
    JavaNames java;
    Text text; /* of the user's file, as UTF-8 */
} Source;

/* For the solution's first word, which may also start a command. It needs source_free. */
void source_init(Source *source, const char *given);
void source_free(Source *source);

static inline bool source_is_command(const Source *source) {
    return source->language == NULL;
}

/* Whether a text has bytes that are not UTF-8. */
bool source_is_foreign(Text text);

/* NULL unless it is a file with the ending of a language. */
const Language *source_language(const char *path);

/* Puts the copy into the runner's folder. False, with a message, if it cannot. */
bool source_copy(Source *source, Runner *runner);

/* After the runs: the name of a header or module of the user's own that was read; or empty. */
Phrase source_own_file(const Source *source, const Runner *runner);

#endif
