/* Errors and notes for stderr. */
#ifndef CLI_MESSAGE_H
#define CLI_MESSAGE_H

#include <stdio.h>

#include "base/macros.h"
#include "cli/exit_code.h"

/* Writes "solver: " and one line. Control characters, which file names and arguments may hold, are
 * written as '?'. */
PRINTF_LIKE(2) void message(FILE *err, const char *format, ...);

/* Flushes `out`, and reports it if anything written so far was lost. */
ExitCode message_flush(FILE *out, FILE *err);

#endif
