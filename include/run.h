/* The loop over cases: read one, solve it, write its answer. */
#ifndef RUN_H
#define RUN_H

#include "options.h"

typedef struct {
    FILE *in, *out, *err;
} Streams;

/* Answers every case that the options name, flushing each answer, up to the first failure. */
ExitCode run_cases(const Options *options, Streams streams);

#endif
