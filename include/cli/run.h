/* What the command does with the cases that it reads: answer them, or test a solution on them. */
#ifndef CLI_RUN_H
#define CLI_RUN_H

#include <stdbool.h>
#include <stdio.h>

#include "base.h"
#include "cli/options.h"

typedef struct {
    FILE *in, *out, *err;
} Streams;

/* Answers every case that the options name, flushing each answer, up to the first failure. */
ExitCode run_cases(const Options *options, Streams streams);

/* Reads those cases in the same way, if there are any, and runs the stress test. */
int run_stress(const Options *options, Streams streams);

#define PROGRESS_FIRST_REPORT 2.0 /* seconds; each later report comes at twice the time */

/* The command's side of an Observer: progress reports, the time limit, and stopping by signal.
 * Start with `options` and `err` set and the rest 0. */
typedef struct {
    const Options *options;
    FILE *err;
    double began, next_report;
    bool hinted;      /* --time-limit has been mentioned */
    bool interrupted; /* by a signal; valid after progress_end */
} Progress;

/* Starts the clock for one case. For a bishop, SIGINT and SIGTERM are caught until progress_end. */
Observer progress_begin(Progress *progress);
void progress_end(Progress *progress);

#endif
