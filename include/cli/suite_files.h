/* --suite: puts the designed test set into a folder, as NAME.in and NAME.out. */
#ifndef CLI_SUITE_FILES_H
#define CLI_SUITE_FILES_H

#include "cli/options.h"

/* Writes nothing if any of the files exists with other content. */
ExitCode suite_files_write(const Options *options, FILE *err);

#endif
