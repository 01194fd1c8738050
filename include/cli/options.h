/* The command line, checked and turned into a plain struct, and the help on it. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "base/text.h"
#include "stress/stress.h"

#define SOLVER_VERSION "1.2.0"

typedef enum {
    CODE_ANSWERED = 0,
    CODE_FAILED = 1, /* bad input, a passed limit, no memory, a failed read or write */
    CODE_USAGE = 2,
    CODE_UNPROVED = 3 /* a search was stopped */
} ExitCode;

/* Each is one bit, so that an option can go with several. */
typedef enum { ACTION_SOLVE = 1, ACTION_GENERATE = 2, ACTION_SUITE = 4, ACTION_STRESS = 8 } Action;
typedef enum { REQUEST_NONE, REQUEST_HELP, REQUEST_VERSION } Request;

typedef struct {
    Mode mode;
    Action action;
    Request request; /* which replaces the action */
    const Format *format;
    bool strict, quiet;
    const char **operands; /* the files, or the knight's N */
    int operand_count;
    int solution_count; /* the files and folders to test, which follow those in `operands` */
    int jobs;           /* 0 for the default */

    int size; /* the knight's N, at most INT_MAX; 0 to read it from the input */
    bool one_knight, map;
    Leap leap;
    Square from, to; /* `to` is GRID_NOWHERE for the bottom right corner */

    double time_limit; /* seconds for each board; 0 for none */
    Recipe recipe;
    const char *suite_folder;
    StressPlan stress; /* but for its inputs, which are the operands */
} Options;

/* Reorders argv and points into it. On a usage error it says so on `err` and gives false. */
bool options_parse(char **argv, Options *options, FILE *err);

/* Follows the message of a usage error with how to get help. */
void options_suggest_help(const Options *options, FILE *err);

/* Answers the request. Each help fits a screen of 80 by 24. */
void help_write(FILE *out, const Options *options);

#endif
