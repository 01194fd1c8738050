/* Files of our own that go beside the copy of a source, so that it meets what it meets at a judge.
 * Each function writes them into a folder. False, with a message, if it cannot. */
#ifndef STRESS_HELPERS_H
#define STRESS_HELPERS_H

#include "format/text.h"

#define HELPER_CPP_CHECKS "solver-checks.h"
#define HELPER_PYTHON "solver-start.py"
#define HELPER_JAVASCRIPT "solver-start.cjs"

typedef bool HelperWriter(const char *folder, FILE *err);
HelperWriter helpers_for_cpp, helpers_for_python, helpers_for_javascript;

#endif
