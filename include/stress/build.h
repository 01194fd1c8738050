/* From what the user has named to programs that can run. A source file is built as a judge builds
 * it, and for C and C++ once more with checks. A command stays as it is. */
#ifndef STRESS_BUILD_H
#define STRESS_BUILD_H

#include "stress/plan.h"
#include "stress/words.h"

#define BUILD_MAX_MEGABYTES 2000 /* for a source file's program */

/* A way to check for undefined behaviour. */
typedef struct Checks {
    const char *name, *flags;
    const struct Checks *weaker; /* or NULL */
} Checks;

/* Start with the first two set and the rest 0. */
typedef struct {
    const StressPlan *plan;
    Runner *runner;

    const Language *language; /* also of a command; NULL if it is not known */
    Source source;            /* all zeros for a command */
    Path tool;                /* the compiler, */
    const char *dialect;      /* and the flags of the language's dialect */
    Words compiler, plain_words, checked_words;
    Program plain, checked;

    const Checks *checks; /* the best that has not failed; NULL if none is left */
    Run checking;         /* the compiler's run for them, which we own */
    bool has_checked;
} Build;

/* Sets `plain`. False, with a message, if it cannot. With a second core, it also starts the
 * checked build. Either way it needs build_pause in the end. */
bool build_plain(Build *build);

/* Stops the compiler if it is still at work on the checked build. */
void build_pause(Build *build);

/* Sets `checked`, and waits for that. False if there are no checks that the compiler can build. */
bool build_checked(Build *build);

/* After that, the same with the next weaker checks: for a checked program that cannot run. */
bool build_weaker(Build *build);

/* Says in a line how a source file was built. */
void build_describe(const Build *build, FILE *out);

#endif
