/* The program's exit statuses. */
#ifndef CLI_EXIT_CODE_H
#define CLI_EXIT_CODE_H

typedef enum {
    CODE_ANSWERED = 0,
    CODE_FAILED = 1, /* bad input, a passed limit, no memory, a failed read or write */
    CODE_USAGE = 2,
    CODE_UNPROVED = 3 /* a search was stopped */
} ExitCode;

#endif
