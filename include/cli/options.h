/* The command line, checked and turned into a plain struct. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "cli/message.h"
#include "format/format.h"
#include "testset/generate.h"

typedef enum { MODE_NONE, MODE_KNIGHT, MODE_BISHOP } Mode;
typedef enum {
    ACTION_SOLVE,
    ACTION_GENERATE,
    ACTION_SUITE,
    ACTION_INTERNAL,
    ACTION_HELP,
    ACTION_VERSION
} Action;

typedef struct {
    Mode mode;
    Action action;
    const Format *format;
    bool strict, quiet;
    char **operands; /* the files, or the knight's N */
    int operand_count;

    int size; /* the knight's N, at most INT_MAX; 0 to read it from the input */
    bool one_knight, map;
    Leap leap;
    Square from, to; /* `to` is GRID_NOWHERE for the bottom right corner */

    double time_limit; /* seconds for each board; 0 for none */
    Recipe recipe;
    const char *suite_folder, *internal_verb;
} Options;

/* Reorders argv and points into it. On a usage error it says so on `err` and gives false. */
bool options_parse(int argc, char **argv, Options *options, FILE *err);

/* Reads digits up to the character `end`. False if there are none or their value is past `max`. */
bool options_parse_number(const char *text, char end, uint64_t max, uint64_t *value);

/* Follows the message of a usage error with how to get help. */
void options_suggest_help(const Options *options, FILE *err);

#endif
