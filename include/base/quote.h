/* The words of a command that we suggest. All of them come through here, so that the user can paste
 * the command into a shell. Each function writes a space, and then one word. */
#ifndef BASE_QUOTE_H
#define BASE_QUOTE_H

#include <stdio.h>

/* In quotes, if the shell would act on one of its signs. */
void quote_word(FILE *out, const char *word);

/* The same for a file. A name such as -a.c gets ./ before it, or it would be an option. */
void quote_path(FILE *out, const char *path);

/* The name by which we were started. PowerShell runs no name that stands in quotes, so one that
 * needs them becomes "solver". */
void quote_own_name(FILE *out, const char *name);

#endif
