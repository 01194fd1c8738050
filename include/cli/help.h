/* The help texts. Each fits a screen of 80 by 24. */
#ifndef CLI_HELP_H
#define CLI_HELP_H

#include <stdio.h>

#include "cli/options.h"

/* Answers the request for help, or for the version. */
void help_write(FILE *out, const Options *options);

/* Follows the message of a usage error with how to get help. */
void help_suggest(FILE *err, const Options *options);

#endif
