/* What the program tells besides its answers: messages for stderr, and exit codes. */
#ifndef MESSAGE_H
#define MESSAGE_H

#include <stdio.h>

/* Lets compilers that can do so check the arguments of a function like printf. */
#ifdef __GNUC__
#define PRINTF_LIKE(format_at) __attribute__((format(printf, (format_at), (format_at) + 1)))
#else
#define PRINTF_LIKE(format_at)
#endif

typedef enum {
    CODE_ANSWERED = 0,
    CODE_FAILED = 1, /* bad input, a passed limit, no memory, a failed read or write */
    CODE_USAGE = 2,
    CODE_UNPROVED = 3 /* a search was stopped */
} ExitCode;

/* Writes "solver: " and one line. Control characters, which file names and arguments may hold, are
 * written as '?'. */
PRINTF_LIKE(2) void message(FILE *err, const char *format, ...);

/* Flushes `out`, and reports it if anything written so far was lost. */
ExitCode message_flush(FILE *out, FILE *err);

static inline const char *plural(int count) {
    return count == 1 ? "" : "s";
}

#endif
