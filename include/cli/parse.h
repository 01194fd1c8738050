/* Takes the words of a command line one by one, and stores what each says. It does not ask whether
 * they belong together, and it does not look at the disk. */
#ifndef CLI_PARSE_H
#define CLI_PARSE_H

#include <stdbool.h>
#include <stdio.h>

#include "base/text.h"
#include "cli/option_table.h"
#include "cli/options.h"

typedef struct {
    Options *options;
    FILE *err;
    const char *const *rest;  /* the words that are not yet taken, up to a NULL */
    bool given[OPTION_COUNT]; /* by the row of option_table */
    bool options_over;        /* after --, no word is an option */
} Parser;

/* Says what is wrong with the command line, and is false. */
#define USAGE_ERROR(parser, ...) (MESSAGE((parser)->err, __VA_ARGS__), false)

/* Takes words up to the end, or until it knows which help is wanted. With `stress`, it also stops
 * before the solution's first word. Take that with one of the two functions below. */
bool parse_words(Parser *parser);

/* The next word is a file or a folder to test. Any later word is another one, or an option. */
bool parse_files_to_test(Parser *parser);

/* The rest is a command, which keeps all its words. */
void parse_command(Parser *parser);

#endif
