/* Files of our own that go beside the copy of a source, so that it finds what it finds at a judge.
 * A language's row names its list. */
#ifndef STRESS_RULES_SUPPORT_FILES_H
#define STRESS_RULES_SUPPORT_FILES_H

typedef struct {
    const char *name; /* it may have folders; NULL ends a list */
    const char *text;
} SupportFile;

extern const SupportFile support_c[], support_cpp[], support_csharp[], support_python[],
    support_javascript[], support_go[];

#define SUPPORT_CPP_CHECKS "solver-checks.h"
#define SUPPORT_KEEPS_FILL "solver-fill.h"
#define SUPPORT_OLDER_LIBRARY "older-library" /* a folder of headers */
#define SUPPORT_CSHARP "program.csproj"
#define SUPPORT_PYTHON "solver-start.py"
#define SUPPORT_GO "solver-start.go"
#define SUPPORT_JAVASCRIPT "solver-start.cjs"

/* Here a tool lists the headers or modules that it has read. */
#define SUPPORT_OWN_FILES "solver-own-files"

#endif
