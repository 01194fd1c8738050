/* The texts of --help and --version. */
#ifndef HELP_H
#define HELP_H

#include "options.h"

#define SOLVER_VERSION "1.0.0"

/* Each fits a screen of 80 by 24. */
void help_write(FILE *out, Mode mode);

#endif
