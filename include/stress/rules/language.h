/* The languages that we build, and the two judges: one row of a table for each. */
#ifndef STRESS_RULES_LANGUAGE_H
#define STRESS_RULES_LANGUAGE_H

#include <stdbool.h>

#include "base/text.h"
#include "puzzle/mode.h"
#include "stress/rules/support_files.h"

#define LANGUAGE_MAX_CHOICES 4

typedef struct {
    const char *name;
    const char *mark;       /* a symbol that it defines besides ONLINE_JUDGE; or NULL */
    const char *java_class; /* the only one that it runs; NULL if we do not check that */
    bool reads_output_path;
} Judge;

const Judge *judge_of(Mode mode);

/* For each case. A figure that is not known is our own choice. */
typedef struct {
    double seconds;
    int megabytes; /* 0 for no limit */
    bool knows_seconds, knows_megabytes;
    int release; /* the newest version of the language there, for --release; 0 if not known */
} Limits;

typedef struct {
    const char *flags;
    const char *name; /* if one must choose it when submitting; else NULL */
    bool reads_cp949; /* as Korean Windows saves text; only for a file that is not UTF-8 */
} Dialect;

/* A list in one string has spaces between its words. A word may have one of these blanks:
 *   {copy}      the name of our copy of the source, which is in the compiler's folder
 *   {folder}    the full path of the user's folder
 *   {program}   the name of the program to make,
 *   {built}     and its full path
 *   {class}     the Java class that has main
 *   {stack}     the stack's size in MB
 *   {mark}      the judge's own symbol; if it has none, the word is left out
 *   {,mark}     a comma and that symbol, or nothing
 * A program runs in a folder just below the compiler's. */
typedef struct {
    const char *name;
    const char *endings; /* the usual one first */
    Limits at_hackerrank, at_baekjoon;
    const char *interpreters; /* a command that starts with one of these gets the same limits */
    const char *faster, *faster_name; /* one of those that the judges also offer; or NULL */

    const char *tools[LANGUAGE_MAX_CHOICES + 1]; /* the first that starts is the compiler */
    const char *variable;                        /* may name another; NULL if there is none */
    const char *own_path; /* the arguments with which an interpreter writes its path; or NULL */
    Dialect dialects[LANGUAGE_MAX_CHOICES + 1]; /* tried in turn until one compiles */
    const char *misfit;  /* in the first error, shows that the dialect is wrong; or NULL */
    const char *summary; /* with these words the compiler goes on after its errors; or NULL */
    const char *flags;   /* as a judge gives them, which a report shows; or NULL */
    const char *build;   /* the compiler's other arguments */
    const char *run;
    const char *tool_places; /* the user's variables that its tools need, as in environment.h */
    const char *settings;    /* those that we set, for the compiler and the program; or NULL */
    const char *empty;       /* a program that does nothing, to see that the tools work */
    const char *call_mark; /* in each line of a stack trace that names a place; NULL for any line */
    const SupportFile *support; /* or NULL */

    int own_stack;         /* the MB that its flags give it; 0 if it takes the system's */
    bool overflows_slowly; /* its collector goes through the whole stack, again and again */
    bool tool_runs_it;     /* `run` holds the arguments for the same tool */
    bool is_c_family;      /* it takes the platform's link flags, and has checks */
    bool has_containers;   /* of the C++ library, which have checks of their own */
    bool named_by_class;   /* the file must have the name of its public class */
    bool traces_inwards;   /* a stack trace ends with the innermost call */
    bool blurs_lines;      /* it may name a function's first line in place of the true one */
} Language;

/* `language` is NULL for a command of no known language. */
Limits language_limits(const Language *language, Mode mode);

/* The usual ending of each, as ".c .cpp". */
Phrase language_endings(void);

/* By its ending, or NULL. */
const Language *language_of_file(const char *path);

/* By its program, as in `/usr/bin/python3.12 a` or `env ./a.py`; or NULL. */
const Language *language_of_command(const char *const *words);

/* Whether the name has the ending of any kind of script or source. */
bool language_names_code(const char *path);

#endif
