/* Puts together a command for a source file, from the lists in its language's row. */
#ifndef STRESS_COMPILE_ARGUMENTS_H
#define STRESS_COMPILE_ARGUMENTS_H

#include <stdbool.h>
#include <stddef.h>

#include "base/text.h"
#include "platform.h"
#include "stress/compile/source.h"

#define ARGUMENTS_MAX_COUNT 100

/* What stands for the blanks of language.h. */
typedef struct {
    const Source *source;
    const char *copy;             /* the name of the file to build */
    const char *folder, *program; /* where the build's result goes, and its name */
    const char *mark;             /* the judge's, or NULL */
    int stack;                    /* in MB */
} Blanks;

/* It points into itself, so it must not be moved. */
typedef struct {
    Blanks blanks;
    const char *word[ARGUMENTS_MAX_COUNT + 1]; /* up to a NULL */
    int count;
    char text[3 * PATH_SIZE];
    size_t used;
    bool overflowed;
} Arguments;

/* Starts an empty command. */
void arguments_init(Arguments *words, Blanks blanks);

/* Adds each word of a list, with its blank filled in. The list may be NULL. */
void arguments_add_list(Arguments *words, const char *list);

/* A tool is a list, as in CC="zig cc", or a path with spaces. */
void arguments_add_tool(Arguments *words, Text tool);

#endif
