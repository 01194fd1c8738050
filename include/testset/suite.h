/* Writes the designed set into a folder, for --suite. */
#ifndef TESTSET_SUITE_H
#define TESTSET_SUITE_H

#include <stdbool.h>
#include <stdio.h>

#include "puzzle/mode.h"

/* Each case becomes NAME.in and NAME.out. It makes the folder if that is missing, and writes
 * nothing if any of them exists with other content. */
bool suite_write(Mode mode, const char *folder, bool quiet, FILE *err);

#endif
