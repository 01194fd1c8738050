/* A doubt is a fact that makes a pass worth less than the judge's. This works them out, and
 * report/remarks.c words them. */
#ifndef STRESS_SEARCH_DOUBTS_H
#define STRESS_SEARCH_DOUBTS_H

#include <stdbool.h>

#include "stress/compile/build.h"
#include "stress/search/coverage.h"

typedef enum {
    DOUBT_LAYOUT,    /* the right values had other spaces or line ends between them */
    DOUBT_REFUSED,   /* the judge will not take the file; see Refusals */
    DOUBT_DIALECT,   /* the user must choose another dialect at the judge */
    DOUBT_TOO_NEW,   /* it needs a newer version of its language than the judge has */
    DOUBT_SLOW,      /* it was within --timeout, but past the judge's limit */
    DOUBT_SLEPT,     /* a run waited until it was past the limit */
    DOUBT_LATE,      /* a case passed only at its second run */
    DOUBT_UNCHECKED, /* no checked program finished some cases */
    DOUBT_NO_ASAN,   /* only one without ASan did */
    DOUBT_BROKE_OFF, /* a checked run broke off, and the cost of the checks does not explain it */
    DOUBT_IDLE_SOURCES, /* see plan_idle_sources */
    DOUBT_STRAY_OPTION, /* one of our options went to the command */
    DOUBT_UNTRIED       /* --cases has left out some of the user's inputs */
} Doubt;
#define DOUBT_KINDS (DOUBT_UNTRIED + 1)

/* Why the judge will not take a file. */
typedef struct {
    bool wrong_class; /* it runs only a Java class with another name */
    bool output_path; /* it does not read the file to which the answers went */
    bool own_file;    /* it lacks a header or module of the user's */
} Refusals;

typedef enum {
    NO_ASAN_NO_ADDRESSES, /* ulimit -v keeps it from starting */
    NO_ASAN_UNFINISHED,   /* see Coverage.why_no_asan */
    NO_ASAN_IN_COMPILER,
    NO_ASAN_FOR_THIS_FILE /* the file does not compile with it */
} NoAsanCause;

typedef struct {
    int count;
    Doubt found[DOUBT_KINDS]; /* in the order in which a report names them */

    Refusals refusals;
    long new_main_line;                   /* of a Java main that the judge does not start; or 0 */
    const char *dialect;                  /* the one to choose; or NULL */
    int unchecked, without_asan, untried; /* cases */
    NoAsanCause why_no_asan;
} Doubts;

Doubts doubts_on_pass(const Coverage *coverage, const Build *build);
bool doubts_include(const Doubts *doubts, Doubt doubt);

#endif
