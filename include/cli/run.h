/* The loop over cases: read one, solve it, write its answer. */
#ifndef CLI_RUN_H
#define CLI_RUN_H

#include "cli/options.h"

typedef struct {
    FILE *in, *out, *err;
} Streams;

/* Answers every case that the options name, flushing each answer, up to the first failure. */
ExitCode run_cases(const Options *options, Streams streams);

/* Reads those cases in the same way, if there are any, and runs the stress test. */
int run_stress(const Options *options, Streams streams);

#endif
