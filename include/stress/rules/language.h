/* The languages that we build: one row of a table for each. */
#ifndef STRESS_RULES_LANGUAGE_H
#define STRESS_RULES_LANGUAGE_H

#include "base/text.h"

#define LANGUAGE_ENDINGS ".c .cpp .cs .java .kt .py .js .rs .go" /* the usual ones */
#define LANGUAGE_MAX_CHOICES 4

/* helpers.c writes files of our own beside the copy of a source, so that it finds what it finds at
 * a judge. False, with a message, if it cannot. */
typedef bool HelperWriter(const char *folder, FILE *err);
HelperWriter helpers_for_cpp, helpers_for_csharp, helpers_for_python, helpers_for_javascript;
#define SUPPORT_CPP_CHECKS "solver-checks.h"
#define SUPPORT_CSHARP "program.csproj"
#define SUPPORT_PYTHON "solver-start.py"
#define SUPPORT_JAVASCRIPT "solver-start.cjs"
#define SUPPORT_OWN_FILES                                                                          \
    "solver-own-files" /* where a tool lists the headers or modules it read                        \
                        */

typedef struct {
    const char *flags;
    const char *name; /* if one must choose it when submitting; else NULL */
} Dialect;

/* A list in one string has spaces between its words. A word may have one of these blanks:
 *   {copy}      the name of our copy of the source, which is in the compiler's folder
 *   {original}  the full path of the user's file,
 *   {folder}    and of its folder
 *   {program}   the name of the program to make,
 *   {built}     and its full path
 *   {class}     the Java class that has main
 *   {mark}      the judge's own symbol; if it has none, the word is left out
 * A program runs in a folder just below the compiler's. */
typedef struct {
    const char *name, *endings;
    const char *interpreters; /* a command that starts with one of these gets the same limits */
    const char *faster, *faster_name; /* one of those that the judges also offer; or NULL */

    const char *tools[LANGUAGE_MAX_CHOICES + 1]; /* the first that starts is the compiler */
    const char *variable;                        /* may name another; NULL if there is none */
    Dialect dialects[LANGUAGE_MAX_CHOICES + 1];  /* tried in turn until one compiles */
    const char *misfit; /* in the first error, shows that the dialect is wrong; or NULL */
    const char *flags;  /* as a judge gives them, which a report shows; or NULL */
    const char *build;  /* the compiler's other arguments */
    const char *run;
    const char *settings;        /* more variables, for the compiler and the program; or NULL */
    const char *empty;           /* a program that does nothing, to see that the tools work */
    HelperWriter *write_helpers; /* or NULL */

    bool tool_runs_it;   /* `run` holds the arguments for the same tool */
    bool is_c_family;    /* it takes the platform's link flags, and has checks */
    bool has_containers; /* of the C++ library, which have checks of their own */
    bool named_by_class; /* the file must have the name of its public class */
    bool traces_inwards; /* a stack trace ends with the innermost call */
    bool blurs_lines;    /* it may name a function's first line in place of the true one */
} Language;

/* The end of a file's name from its last dot on, in small letters; or empty. */
Phrase language_ending(const char *path);

/* By that ending, or NULL. */
const Language *language_of_file(const char *path);

/* By the first word of a command, such as /usr/bin/python3.12; or NULL. */
const Language *language_of_interpreter(const char *program);

/* Whether the name has the ending of any kind of script or source. */
bool language_names_code(const char *path);

#endif
