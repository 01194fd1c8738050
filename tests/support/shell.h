/* Runs commands as a user would: in a shell, with the built `solver` first on the PATH. */
#ifndef SHELL_H
#define SHELL_H

#include "support/testing.h"

/* Valid until the next command. */
typedef struct {
    int status;
    const char *out, *err;
} Outcome;

/* Group set-up and tear-down: commands run in a scratch folder, with the project's in $ROOT. */
int shell_enter(void **state);
int shell_leave(void **state);

PRINTF_LIKE(1) Outcome shell(const char *format, ...);

/* Checks the status, all of stdout, and a part of stderr; "" means that stderr is empty. */
void expect(const char *command, int status, const char *out, const char *err_part);

/* Checks the status, and a part of stdout. */
void assert_says(Outcome got, int status, const char *part);

/* The whole of a file, for the caller to free. */
char *read_file(const char *path);

#endif
