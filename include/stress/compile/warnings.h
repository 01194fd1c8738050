/* The warnings of gcc and clang. A warning alone is often innocent, so a report shows them only if
 * an experiment backs them; see search/diagnose.h. */
#ifndef STRESS_COMPILE_WARNINGS_H
#define STRESS_COMPILE_WARNINGS_H

#include <stdbool.h>

#include "base/text.h"
#include "stress/compile/source.h"
#include "stress/run/runner.h"

#define WARNINGS_KEPT 4

typedef struct {
    long line;
    bool is_about_unset; /* a variable may be read before it has a value */
    Phrase words;
} Warning;

/* The first few on the user's own lines. Those about unset variables come first. */
typedef struct {
    int count;
    Warning list[WARNINGS_KEPT];
} Warnings;

/* Takes all warnings out of what a compiler has said, so that only its errors are left. */
void warnings_take(Warnings *warnings, const Source *source, Run *compiler);

static inline bool warnings_name_unset(const Warnings *warnings) {
    return warnings->count > 0 && warnings->list[0].is_about_unset;
}

#endif
