/* The texts of --help and --version. */
#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "cli/options.h"

#define SOLVER_VERSION "1.0.0"

/* Each fits a screen of 80 by 24. */
void help_write(FILE *out, Mode mode);

#endif
