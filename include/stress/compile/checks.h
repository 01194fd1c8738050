/* The checks for undefined behaviour in C and C++, and the programs that are built with them.
 * The manual says what each check finds. src/stress/README.md says why there are several programs.
 */
#ifndef STRESS_COMPILE_CHECKS_H
#define STRESS_COMPILE_CHECKS_H

#include <stdbool.h>

#include "base/text.h"
#include "stress/compile/compiler.h"
#include "stress/compile/source.h"
#include "stress/run/environment.h"
#include "stress/run/runner.h"

/* A sum of these. */
typedef unsigned CheckSet;
enum {
    CHECK_ADDRESSES = 1,  /* ASan */
    CHECK_OPERATIONS = 2, /* UBSan */
    CHECK_WORDS = 4,      /* UBSan's library, which says what is wrong and where */
    CHECK_UNSET = 8,      /* memory that is not set is filled with a pattern */
    CHECK_CONTAINERS = 16 /* the debug mode of the C++ library */
};

#define CHECKS_LEVELS 5

/* A solution can close its standard error, so the sanitizers write to a file of their own. The C++
 * library's checks end in one of three signals, for which ASan then names the line. A plain program
 * gets these too, since the user's CC may add a sanitizer. Without the first setting, ASan on a Mac
 * writes a warning. */
#define CHECKS_LOG                                                                                 \
    "log_path=\"" RUN_FOLDER "/" RUN_LOG "\":print_summary=1:report_error_type=1:print_"           \
    "stacktrace=1"
#define CHECKS_SETTINGS                                                                            \
    "MallocNanoZone=0 UBSAN_OPTIONS=" CHECKS_LOG                                                   \
    " ASAN_OPTIONS=detect_leaks=0:max_malloc_fill_size=67108864:"                                  \
    "handle_abort=1:handle_sigill=1:handle_sigtrap=1:" CHECKS_LOG

typedef struct {
    Compiler *compiler;
    const Program *plain;

    CheckSet lacking;              /* the compiler cannot build even an empty program with these */
    bool has_probed;               /* we have looked for those */
    Run misfit;                    /* the first build that failed only for this source; or closed */
    int level;                     /* the next one to build, */
    Run compiling;                 /* and its build, if that has begun */
    int count;                     /* of the programs so far, */
    Built programs[CHECKS_LEVELS]; /* the strongest first */

    struct {
        bool was_tried, exists;
        Built built;
    } zeros; /* the latest result of checks_with_zeros */
} Checks;

/* `plain` gives the limits. It needs checks_free. */
void checks_init(Checks *checks, Compiler *compiler, const Program *plain);
void checks_free(Checks *checks);

/* All that there are for a source file's language; 0 for a command. */
CheckSet checks_for(const Source *source);

/* As "ASan, UBSan". */
Phrase checks_names(CheckSet set);

/* Whether a program with these checks needs no more than a plain one does, but for time. */
bool checks_are_light(CheckSet set);

/* Whether the checks alone can make a run take so long. */
bool checks_may_take(double seconds, double plain_seconds);

/* With a second core, this begins to build the first level while other work goes on. */
void checks_begin(Checks *checks);

/* Ends that build, and forgets it. */
void checks_stop(Checks *checks);

/* The checked programs in turn, from 0 for the strongest; then NULL. Each is built when it is first
 * needed. If the machine keeps it from that, this says why, and the runner is broken. */
const Program *checks_program(Checks *checks, int index);

/* A program like the plain one or a checked one, with the same limits. The one difference is that
 * each new variable is filled with zeros. NULL if the compiler cannot do that. */
const Program *checks_with_zeros(Checks *checks, const Program *model);

/* Whether no level with fewer checks follows the latest program. */
bool checks_are_weakest(const Checks *checks);

#endif
