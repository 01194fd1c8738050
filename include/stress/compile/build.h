/* From what the user has named to the plain program. A source file is built as a judge builds it.
 * A command stays as it is. */
#ifndef STRESS_COMPILE_BUILD_H
#define STRESS_COMPILE_BUILD_H

#include <stdbool.h>

#include "stress/compile/checks.h"
#include "stress/compile/compiler.h"
#include "stress/compile/source.h"
#include "stress/compile/warnings.h"
#include "stress/plan/plan.h"
#include "stress/rules/language.h"
#include "stress/run/runner.h"

/* It must not be moved. */
typedef struct {
    const StressPlan *plan;
    Runner *runner;
    const Language *language; /* also of a command; NULL if it is not known */
    Limits limits;            /* the judge's, whatever --timeout says */
    Source source;
    Compiler compiler;
    Built plain, small_stack;
    Checks checks;
    Warnings warnings;      /* of the plain build */
    const Dialect *closest; /* if no dialect compiles: the one with the fewest errors, */
    Run rejection;          /* and the compiler's run for it */
    long too_new_line;      /* the first that does not compile for the judge's release; or 0 */
} Build;

/* It builds nothing yet. It needs build_free. */
void build_init(Build *build, const StressPlan *plan, Runner *runner);
void build_free(Build *build);

/* Makes `plain` ready to run. With a second core, it also starts the first checked build. If it is
 * false, either the runner must stop, or there is a rejection. */
bool build_plain(Build *build);

/* Whether the rejection is about a line of the source. If not, the tools may be broken. */
bool build_blames_a_line(const Build *build);

/* After all runs: builds the source once more, for the judge's newest release if we know that. */
void build_for_judges_release(Build *build);

/* The plain program with a stack that is soon full. NULL if the usual one is soon full too. */
const Program *build_with_small_stack(Build *build);

#endif
