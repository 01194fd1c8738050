/* Checks that the parts of a parsed command line belong together. It does not look at the disk. */
#ifndef CLI_CHECK_H
#define CLI_CHECK_H

#include <stdbool.h>

#include "cli/parse.h"

/* False, with a message, if they do not. It also reads the knight's N into the options. */
bool check_options(const Parser *parser);

#endif
