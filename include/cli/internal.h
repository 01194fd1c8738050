/* --internal: the steps of the stress script that are more than running a process. They serve the
 * script of the same release alone, and may change. */
#ifndef CLI_INTERNAL_H
#define CLI_INTERNAL_H

#include "cli/run.h"

/* Gives 0 for yes, 1 for no, and 2 for any failure. */
ExitCode internal_run(const Options *options, Streams streams);

#endif
