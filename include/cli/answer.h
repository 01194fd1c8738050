/* The command answers the cases that it reads. */
#ifndef CLI_ANSWER_H
#define CLI_ANSWER_H

#include "cli/options.h"
#include "cli/streams.h"

/* Answers every case that the options name, flushing each answer, up to the first failure. */
ExitCode run_cases(const Options *options, Streams streams);

#endif
