/* The command tests a solution. */
#ifndef CLI_STRESS_H
#define CLI_STRESS_H

#include "cli/options.h"
#include "cli/streams.h"

/* Reads the cases of --input, if there are any, and runs the stress test. Gives the exit status. */
int run_stress(const Options *options, Streams streams);

#endif
