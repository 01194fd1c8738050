/* From a source file to a program, as a judge does it. */
#ifndef STRESS_BUILD_H
#define STRESS_BUILD_H

#include "stress/runner.h"

#define BUILD_USUAL_SECONDS 2
#define BUILD_MAX_WORDS 100

/* Lists are separated by spaces. The words in braces are filled in by build.c. */
typedef struct {
    const char *name, *endings;
    const char *tools;    /* the compiler's names; NULL for the platform's Pythons */
    const char *variable; /* that names another, and marks a language with sanitizers; or NULL */
    const char *build;    /* its arguments */
    const char *retry;    /* more of them, for a file that fails without; or NULL */
    const char *run;
    const char *interpreters; /* that give a command this language's time */
    double seconds;
} Language;

/* By the ending of a file's name, or NULL. */
const Language *language_of_file(const char *path);

/* Whether that ending is one of any kind of script or source. */
bool language_names_code(const char *path);

/* The default time for a command that starts with this word. */
double language_seconds(const char *program);

/* A path's last part. */
const char *language_file_name(const char *path);

/* What a Java source's file must be called, and the class to run. */
#define NAME_SIZE 256
typedef struct {
    char public_class[NAME_SIZE], main_class[2 * NAME_SIZE];
} JavaNames;
JavaNames java_names(const char *source);

typedef struct {
    const char *word[BUILD_MAX_WORDS + 1]; /* up to a NULL */
    int count;
    char text[3 * PATH_SIZE];
    size_t used;
    bool overflowed;
} Words;

/* Start with the first three set and the rest 0. */
typedef struct {
    const Language *language;
    const char *const *command; /* the source file and its program's arguments */
    Runner *runner;
    Path original, tool;
    char copy[NAME_SIZE + sizeof ".java"]; /* the name under which it is compiled */
    JavaNames java;
    bool retried;
    Words compiler, plain, checked;
} Build;

/* Sets `plain`, and says how on `out`. False if it cannot, which it reports. */
bool build_plain(Build *build, FILE *out);

/* After that, sets `checked` with the best checks that the compiler has. */
Checks build_checked(Build *build);

#endif
