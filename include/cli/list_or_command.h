/* Tells what the solution's words are: files and folders to test, or a command to run. Of the steps
 * that read the command line, only this one looks at the disk. */
#ifndef CLI_LIST_OR_COMMAND_H
#define CLI_LIST_OR_COMMAND_H

#include <stdbool.h>

#include "cli/options.h"

/* `words` go from the solution's first word to the end of the command line, and then a NULL. */
bool words_start_command(const char *const *words);

/* For words that start no command: whether they are a list, and not just one source. */
bool words_are_list(const WordList *files);

#endif
