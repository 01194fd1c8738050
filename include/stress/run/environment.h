/* The variables that a program gets. A list of settings says which, with three kinds of entry:
 *   NAME=VALUE  sets a variable; RUN_FOLDER may stand once in the value
 *   NAME        passes on the user's variable, if there is one and no entry sets it
 *   START*      likewise, for each name that starts in this way; so * passes on all
 * No other variable reaches the program. */
#ifndef STRESS_RUN_ENVIRONMENT_H
#define STRESS_RUN_ENVIRONMENT_H

#include <stdbool.h>

#define RUN_FOLDER "{run}" /* stands for the folder of a run */

/* Gives NAME=VALUE for each, sorted, up to a NULL, in one block for the caller to free. The
 * settings go up to a NULL too. NULL if memory ran out. */
const char **environment_make(const char *const *settings, const char *folder);

/* The value of one of the user's variables; empty if it is not set. */
const char *environment_value(const char *name);

#endif
