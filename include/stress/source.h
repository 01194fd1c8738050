/* The user's source file. We build a copy with a plain name, which every compiler can open. */
#ifndef STRESS_SOURCE_H
#define STRESS_SOURCE_H

#include "stress/language.h"
#include "stress/runner.h"

/* java.c reads just enough Java to find these. */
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
    bool names_output_path;
} Source;

/* NULL unless it is a file with the ending of a language. */
const Language *source_language(const char *path);

/* Puts the copy into the runner's folder. False, with a message, if it cannot. */
bool source_copy(Source *source, Runner *runner);

/* What a tool has said about our copy, as the user should see it. */
typedef struct {
    char bytes[4 * PATH_SIZE]; /* its start, with the user's name for the file */
    size_t length;
    long line; /* the first that it names as FILE:LINE, or 0 */
} Translation;
Translation source_translate(const Source *source, Text message); /* a 0 must follow that */

#endif
