/* All options. Each is one row of a table, with a small function that stores its value. */
#ifndef CLI_OPTION_TABLE_H
#define CLI_OPTION_TABLE_H

#include <stdbool.h>

#include "cli/options.h"
#include "puzzle/mode.h"

typedef struct {
    const char *name;
    const char *short_name; /* or NULL */
    Mode only_for;          /* MODE_NONE if it is for both puzzles */
    unsigned actions;       /* a sum of those that it goes with */
    const char *expects;    /* its value, in words for a message; NULL if it takes none */
    bool is_request;        /* it asks for a text, in place of any action */
    bool takes_more_files;  /* after its value, each word that has the same ending */
    const char *similar;    /* an option that does the same job for another action; or NULL */

    /* Stores the value, which is NULL if it takes none. False if that is not what it expects. */
    bool (*set)(Options *options, const char *value);
} Option;

#define OPTION_COUNT 19
extern const Option option_table[];

/* The option in a word such as -q, --seed or --seed=7; or NULL. */
const Option *option_named(const char *word);

#endif
