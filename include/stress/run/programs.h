/* Finding a program by its name, and the reason why it does not start. */
#ifndef STRESS_RUN_PROGRAMS_H
#define STRESS_RUN_PROGRAMS_H

#include <stdbool.h>

/* Whether a word names an executable file: by its path, or else in a folder of the PATH. */
bool programs_can_find(const char *word);

/* The errno of a failed start, in words. */
const char *programs_why_not_started(int error);

#endif
