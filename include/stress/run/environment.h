/* The variables that a program gets. A list of settings says which, with three kinds of entry:
 *   NAME=VALUE  sets a variable; RUN_FOLDER may stand once in the value
 *   NAME        passes on the user's variable, if there is one and no entry sets it
 *   START*      likewise, for each name that starts in this way; so * passes on all
 * No other variable reaches the program. */
#ifndef STRESS_RUN_ENVIRONMENT_H
#define STRESS_RUN_ENVIRONMENT_H

#include <stdbool.h>

#define RUN_FOLDER "{run}" /* stands for the folder of a run */

typedef struct {
    const char **variables; /* NAME=VALUE, sorted, up to a NULL */
    char *text;             /* of those that we set */
} Environment;

/* The settings go up to a NULL. False if memory ran out. Either way it needs environment_free. */
bool environment_make(Environment *environment, const char *const *settings, const char *folder);
void environment_free(Environment *environment);

/* The value of one of the user's variables; empty if it is not set. */
const char *environment_value(const char *name);

#endif
